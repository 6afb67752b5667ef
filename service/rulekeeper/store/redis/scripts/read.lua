#!lua
-- Returns events in order. An entry's id is its sequence.
local events, first, limit = KEYS[1], ARGV[1], ARGV[2]

local found = {}
for i, entry in ipairs(redis.call('XRANGE', events, first, '+', 'COUNT', limit) or {}) do
  found[i] = entry[2][2]
end
return found
