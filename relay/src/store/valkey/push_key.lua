-- Keeps the key for turn alerts unless there is one, and returns the one that is kept.
redis.call('SET', KEYS[1], ARGV[1], 'NX')
return redis.call('GET', KEYS[1])
