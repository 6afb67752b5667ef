"""The thresholds. Locust itself fails a run that has a failed request or an exception."""


def misses(stats, max_p99, min_rate):
    if not stats.total.num_requests:
        yield "no request was answered"
    elif stats.total.total_rps < min_rate:
        yield f"{stats.total.total_rps:.0f} requests a second, under {min_rate:.0f}"
    for row in stats.entries.values():
        p99 = row.get_response_time_percentile(0.99)
        if max_p99 and p99 > max_p99:
            yield f"{row.method} {row.name} has a p99 of {p99} ms, over {max_p99}"
