-- Saves a room over the version before it, and tells the other relays that have it open.
-- Returns the number of rooms, 0 for a conflict, or -1 if a new room would be one too many.
local room, visitors, expiries = KEYS[1], KEYS[2], KEYS[3]
local relay, notification, code, version, life, max_rooms, bytes = unpack(ARGV)

local held = tonumber(redis.call('HGET', room, 'version')) or 0
if held + 1 ~= tonumber(version) then
  return 0
end
if held == 0 and redis.call('ZCARD', expiries) >= tonumber(max_rooms) then
  return -1
end
-- By Valkey's own clock, so that a relay whose clock is behind cannot make the room expire.
local time = redis.call('TIME')
local expires_at = string.format('%.0f', time[1] * 1000 + math.floor(time[2] / 1000) + life)
redis.call('HSET', room, 'version', version, 'room', bytes)
redis.call('PEXPIREAT', room, expires_at)
redis.call('PEXPIREAT', visitors, expires_at)
redis.call('ZADD', expiries, expires_at, code)
publish(visitors, relay, notification)
redis.call('PUBLISH', 'mancala:saves', code)
return redis.call('ZCARD', expiries)
