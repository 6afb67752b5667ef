#!lua
-- Adds one piece to an import that nobody can see yet.
-- After the named arguments come the events, then pairs of request key and receipt.
local events, receipts = unpack(KEYS)
local keep_ms, length, event_count = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local named = 3

if redis.call('XLEN', events) ~= length then
  return redis.error_reply('ERR part of an import was lost')
end

for i = 1, event_count do
  redis.call('XADD', events, (length + i) .. '-0', 'event', ARGV[named + i])
end
for i = named + event_count + 1, #ARGV, 2 do
  redis.call('HSET', receipts, ARGV[i], ARGV[i + 1])
end
redis.call('PEXPIRE', events, keep_ms)
redis.call('PEXPIRE', receipts, keep_ms)
