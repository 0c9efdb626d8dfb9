-- Saves a room over the version before it, and tells the other relays that have it open.
-- Returns the number of rooms, or 0 for a conflict.
local room, visitors, expiries = KEYS[1], KEYS[2], KEYS[3]
local relay, notification, code, version, expires_at, bytes = unpack(ARGV)

if (tonumber(redis.call('HGET', room, 'version')) or 0) + 1 ~= tonumber(version) then
  return 0
end
redis.call('HSET', room, 'version', version, 'room', bytes)
redis.call('PEXPIREAT', room, expires_at)
redis.call('PEXPIREAT', visitors, expires_at)
redis.call('ZADD', expiries, expires_at, code)
publish(visitors, relay, notification)
return redis.call('ZCARD', expiries)
