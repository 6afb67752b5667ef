"""The telepath rolls 20 + d20, and an average mind has a mental factor of 4."""

from tests.games.babylon5.fight.table import Fight, person

SKILLS = {"psi": 10, "skills": {"scanning": 10, "blocking": 10, "broadcasting": 10}}


def scan(fight, *faces, **more):
    events = fight.act(*faces, actor="a", scan={"targetId": "b"} | more)
    return next(each["babylon5"]["scan"] for each in events if each["kind"] == "scan")


def test_retries_cost_more_and_more_until_a_day_has_passed(rules):
    fight = Fight.of(rules, person("a", **SKILLS), person("b"))
    assert [scan(fight, 5)["roll"]["difficulty"] for _ in range(3)] == [30, 31, 32]
    assert fight.sheet("a")["fatigue"] == 1 + 2
    fight.wait(1, "day")
    assert (scan(fight, 5)["roll"]["difficulty"], fight.sheet("a")["fatigue"]) == (30, 0)


def test_a_deep_probe_tires_and_eases_the_next_but_a_catastrophe_closes_the_mind(rules):
    fight = Fight.of(rules, person("a", **SKILLS), person("b"))
    scan(fight, 18, 5, scan="deep-probe")
    assert fight.sheet("b")["fatigue"] == 5
    assert scan(fight, 1, 9)["roll"]["difficulty"] == 26
    assert fight.why_not("a", scan={"targetId": "b"}) == "MIND_CLOSED"


def test_blockers_add_up(rules):
    fight = Fight.of(rules, *(person(name, **SKILLS) for name in "abc"))
    assert scan(fight, 12, 5, 8)["roll"]["total"] == 20 + 2 + 8
    fight.act(actor="c", block={"targetId": "b"})
    assert scan(fight, 12, 5, 5)["block"]["margin"] == 32 - 50


def test_a_broadcast_to_two(rules):
    fight = Fight.of(rules, person("a", **SKILLS), person("b"), person("c"))
    events = fight.act(16, actor="a", broadcast={"targetIds": ["b", "c"]})
    assert events[0]["babylon5"]["broadcast"]["roll"]["difficulty"] == 28 + 4 + 4
    assert [each["kind"] for each in events[1:]] == ["thought", "thought"]
    assert fight.why_not("b", broadcast={"targetIds": ["a"]}) == "NO_TELEPATH"


def test_an_involuntary_reading_is_easier_and_leaves_no_trace(rules):
    fight = Fight.begun(rules, person("b"), person("a", luck=5, **SKILLS))
    reading = {"targetId": "b", "involuntary": True}
    assert fight.seat("player", "a").refused(babylon5={"scan": reading}).reason == "GM_ONLY"
    before = fight.sheet("a")
    assert scan(fight, 1, 15, involuntary=True)["roll"]["difficulty"] == 26 + 4 - 4
    assert scan(fight, 20, 2, involuntary=True)["success"]
    assert fight.sheet("a") == before


def test_a_telepath_does_not_block_an_ally_and_touch_eases_a_broadcast(rules):
    fight = Fight.of(rules, person("a", **SKILLS), person("b", "a", **SKILLS))
    assert scan(fight, 12)["success"]
    events = fight.act(5, actor="a", broadcast={"targetIds": ["b"], "touching": True})
    assert events[0]["babylon5"]["broadcast"]["roll"]["difficulty"] == 28 + 4 - 2
