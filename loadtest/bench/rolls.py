"""The stateless verbs, against peers and against each other."""

from contextlib import ExitStack
from functools import partial
from statistics import median

from bench.figures import Figure, interleaved, median_ratio
from bench.load import ROLL, over_grpc, over_rest
from bench.servers import KEY, peer, rulekeeper, worker_of

BATCH = {"requests": [ROLL] * 100}
PEERS = {
    "a constant reply": ("constant", "", 0.5),
    "plain FastAPI": ("fastapi", "plain", 2.5),
    "d20": ("fastapi", "d20", 3),
    "BCDice": ("node", "bcdice", 3),
    "rpg-dice-roller": ("node", "rpg-dice-roller", 1),
}
VERBS = {
    "jurassic/roll": {"pool": 7, "stress": 2},
    "opend6/roll": {"code": "5D+2", "difficulty": 15},
    "babylon5/roll": {"skill": 10, "characteristic": 13},
    "fallout/opposed-roll": {"active": {"attribute": 3, "skill": 2}, "opponent": {"attribute": 4}},
    "fallout/damage": {"weapon": "shotgun", "successes": 2, "armor": "leather armor", "health": 4},
    "fallout/critical": {},
    "fallout/chase-step": {
        "range": "RANGE_MEDIUM",
        "prey": {"mobility": 5, "force": 4, "persuasion": 3},
        "pursuer": {"mobility": 4, "force": 5, "observation": 4},
    },
}


def rest(rounds, seconds):
    with ExitStack() as running:
        ours = running.enter_context(rulekeeper("rest")).url
        urls = {name: running.enter_context(peer(name)) for name in ("constant", "fastapi", "node")}
        calls = {name: (f"{urls[on]}/{path}", ROLL) for name, (on, path, _) in PEERS.items()}
        verbs = {"fallout/roll": ROLL, **VERBS, "fallout/batch-roll": BATCH}
        calls |= {verb: (f"{ours}/v1/{verb}", body) for verb, body in verbs.items()}
        measures = {name: partial(_rest_rate, *call, seconds) for name, call in calls.items()}
        interleaved(measures, 1)
        rates = interleaved(measures, rounds)
    roll = rates["fallout/roll"]
    yield Figure("REST roll", median(roll), "/s")
    for name, (_, _, least) in PEERS.items():
        yield _compared(f"… against {name}", roll, rates[name], least, rates[name])
    for verb in VERBS:
        yield _compared(f"`{verb}` against that roll", rates[verb], roll, 0.75, rates[verb])
    batched = [100 * rate for rate in rates["fallout/batch-roll"]]
    yield _compared("REST batch of 100 against single rolls", batched, roll, 4, batched)


def grpc(rounds, seconds):
    with rulekeeper("grpc") as server, peer("grpc") as empty:
        service = f"http://{server.grpc_address}/rulekeeper.fallout.v1.FalloutService"
        roll = server.grpc.encode("fallout/roll", ROLL)
        batch = server.grpc.encode("fallout/batch-roll", BATCH)
        measures = {
            "empty": partial(over_grpc, f"{empty}/Empty/Call", roll, 5, seconds),
            "unary": partial(over_grpc, f"{service}/Roll", roll, 200, seconds),
            "batch": partial(over_grpc, f"{service}/BatchRoll", batch, 20_000, seconds),
        }
        interleaved(measures, 1)
        empty, unary, batches = interleaved(measures, rounds).values()
    batched = [100 * rate for rate in batches]
    yield Figure("gRPC roll", median(unary), "/s")
    yield _compared("… against an empty handler", unary, empty, 0.8, empty)
    yield _compared("gRPC batch of 100 against single rolls", batched, unary, 12, batched)


def latency(rounds, seconds):
    with rulekeeper("rest") as server:
        url = f"{server.url}/v1/fallout/roll"
        half = median(_rest_rate(url, ROLL, seconds) for _ in range(3)) / 2
        runs = [over_rest(url, ROLL, seconds, half) for _ in range(rounds)]
    _, rates, medians, p99s = zip(*runs, strict=True)
    detail = f"{median(p99s):.2f} ms and {median(medians):.2f} ms, at {median(rates):,.0f}/s"
    ratio = median_ratio(p99s, medians)
    yield Figure("p99 against the median, at half of peak", ratio, "×", most=5, detail=detail)


def memory(rounds, seconds):
    with rulekeeper("rest") as server:
        url = f"{server.url}/v1/fallout/roll"
        over_rest(url, ROLL, seconds)
        worker = worker_of(server)
        sizes = [worker.memory_info().rss / 1e6]
        for _ in range(2):
            rolls = 0
            while rolls < 1_000_000:
                rolls += over_rest(url, ROLL, seconds).requests
            sizes.append(worker.memory_info().rss / 1e6)
    yield Figure("REST worker's memory", sizes[2], "MB", most=120)
    yield Figure("… its growth over the first million rolls", sizes[1] - sizes[0], "MB")
    yield Figure("… and over the second", sizes[2] - sizes[1], "MB", most=2)
    with rulekeeper("grpc") as server:
        for _ in range(10_000):
            server.grpc("fallout/roll", ROLL, KEY)
        size = worker_of(server).memory_info().rss / 1e6
    yield Figure("gRPC worker's memory", size, "MB", most=120)


def _rest_rate(url, body, seconds):
    return over_rest(url, body, seconds).rate


def _compared(name, above, below, least, shown):
    return Figure(name, median_ratio(above, below), "×", least, detail=f"{median(shown):,.0f}/s")
