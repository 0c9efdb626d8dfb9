-- Goes in front of each script that uses it. A room's visitors are listed by relay, and each relay
-- listens on one channel, so a notice reaches just the relays that need it.
local function tell_others(visitors, relay, notice)
  for _, other in ipairs(redis.call('HKEYS', visitors)) do
    if other ~= relay then
      redis.call('PUBLISH', 'mancala:relay:' .. other, notice)
    end
  end
end
