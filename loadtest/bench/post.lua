-- For wrk. Its arguments are the body, the key, and the mean pause between requests in ms.
local pause

function init(args)
  wrk.method, wrk.body, pause = "POST", args[1], tonumber(args[3])
  wrk.headers["Content-Type"] = "application/json"
  wrk.headers["Authorization"] = "Bearer " .. args[2]
end

if os.getenv("PACED") then
  function delay()
    return math.floor(0.5 - pause * math.log(1 - math.random()))
  end
end

function done(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, e.connect + e.read + e.write + e.status + e.timeout,
    latency:percentile(50), latency:percentile(99))
end
