-- Renews one relay's lease, and removes the relays and rooms whose time is up. Returns how many
-- relays have ever been removed, which tells the others to reload, the number of rooms, and
-- whether any relay has used this store before. If none has, `must_be_used` leaves it empty.
local relays, deaths, expiries = KEYS[1], KEYS[2], KEYS[3]
local relay, lease, must_be_used = ARGV[1], tonumber(ARGV[2]), ARGV[3] == '1'

local used_before = redis.call('EXISTS', deaths)
if must_be_used and used_before == 0 then
  return { 0, 0, 0 }
end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', relays, now + lease, relay)
local removed = redis.call('ZREMRANGEBYSCORE', relays, '-inf', now)
redis.call('ZREMRANGEBYSCORE', expiries, '-inf', now)
return { redis.call('INCRBY', deaths, removed), redis.call('ZCARD', expiries), used_before }
