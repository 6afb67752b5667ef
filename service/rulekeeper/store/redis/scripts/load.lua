#!lua
-- Returns the snapshot, stamp, owner, expiry and receipt, or nil if there is no such encounter.
local head, receipts, request_key = KEYS[1], KEYS[3], ARGV[1]

local found = redis.call('HMGET', head, 'snapshot', 'stamp', 'owner')
if not found[1] then return nil end
local expires = redis.call('PEXPIRETIME', head)
found[4] = expires > 0 and expires
found[5] = request_key ~= '' and redis.call('HGET', receipts, request_key)
return found
