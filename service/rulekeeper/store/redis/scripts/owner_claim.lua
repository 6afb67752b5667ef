#!lua
-- Enters an id in an owner's index, due to be checked from now on.
local ids, checks, id = KEYS[1], KEYS[2], ARGV[1]

local now = redis.call('TIME')
redis.call('ZADD', checks, now[1] * 1000 + now[2] / 1000, id)
redis.call('ZADD', ids, 0, id)
