-- Returns a room, and the lists of who has it open on each other relay that is alive.
local room, visitors, relays = KEYS[1], KEYS[2], KEYS[3]
local relay = ARGV[1]

local lists = {}
for _, other in ipairs(redis.call('HKEYS', visitors)) do
  if other ~= relay and redis.call('ZSCORE', relays, other) then
    lists[#lists + 1] = redis.call('HGET', visitors, other)
  end
end
return { redis.call('HGET', room, 'room'), lists }
