-- Renews one relay's lease, and removes the relays and rooms whose time is up. Returns how many
-- relays have ever been removed, which tells the others to reload, the number of rooms, and
-- whether any relay has used this store before.
local relays, deaths, expiries = KEYS[1], KEYS[2], KEYS[3]
local relay, lease = ARGV[1], tonumber(ARGV[2])

local used_before = redis.call('EXISTS', deaths)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', relays, now + lease, relay)
local removed = redis.call('ZREMRANGEBYSCORE', relays, '-inf', now)
redis.call('ZREMRANGEBYSCORE', expiries, '-inf', now)
return { redis.call('INCRBY', deaths, removed), redis.call('ZCARD', expiries), used_before }
