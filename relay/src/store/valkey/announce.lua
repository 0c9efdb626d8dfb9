-- Lists who has a room open on one relay, and clears out the lists of relays that have died.
local room, visitors, relays = KEYS[1], KEYS[2], KEYS[3]
local relay, notification, list = unpack(ARGV)

local life = redis.call('PTTL', room)
if list == '[]' or life <= 0 then
  redis.call('HDEL', visitors, relay)
else
  redis.call('HSET', visitors, relay, list)
  redis.call('PEXPIRE', visitors, life)
end
for _, other in ipairs(redis.call('HKEYS', visitors)) do
  if other ~= relay and not redis.call('ZSCORE', relays, other) then
    redis.call('HDEL', visitors, other)
  end
end
publish(visitors, relay, notification)
