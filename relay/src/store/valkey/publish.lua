-- Goes in front of each script that uses it. A room's visitors are listed by relay, and each relay
-- listens on one channel, so a notification reaches just the relays that need it.
local function publish(visitors, relay, notification)
  for _, other in ipairs(redis.call('HKEYS', visitors)) do
    if other ~= relay then
      redis.call('PUBLISH', 'mancala:relay:' .. other, notification)
    end
  end
end
