"""A nameless crew has 11 in its skills and 10 in its characteristics."""

from tests.games.babylon5.fight.table import Fight, person, roll, rolls, ship


def battle(rules, *combatants):
    fight = Fight.of(rules, *combatants, keepInitiative=True)
    fight.finished([9, 9, 2, 1], start={})
    return fight


def test_each_system_fires_once_against_one_evasion_roll(rules):
    fight = battle(rules, ship("a", "destroyer"), ship("b", "fighter", position=1))
    assert [turn["initiative"] for turn in fight.get()["order"]] == [21 + 4 + 18, 21 + 13 + 3]
    events = fight.attack("b", 2, 6)
    assert (roll(events, "defense")["total"], roll(events)["difficulty"]) == (30, 30 + 10)
    events = fight.attack("b", 16, 4, 3)
    assert (rolls(events, "defense"), roll(events)["margin"]) == ([], 1)
    assert fight.sheet("b")["shipState"] == "SHIP_STATE_HIT"
    assert fight.why_not(attack={"targetId": "b", "weaponSystem": 0}) == "NO_GUNNER"
    assert fight.why_not(attack={"targetId": "b", "weaponSystem": 3}) == "OUT_OF_RANGE"
    fight.end_turn()
    fight.act(move={"towardId": "a"})
    shot = roll(fight.attack("a", 2, 2))
    assert (shot["total"], shot["difficulty"]) == (21 + 4 - 4 + 2, 24)


def test_a_gunner_fires_their_own_system(rules):
    gunner = person("g", "a", vehicleId="a", weaponSystem=0, skills={"weapons-systems": 15})
    fight = battle(
        rules, ship("a", "heavy-transport", gunners=0), ship("b", "cruiser", position=1), gunner
    )
    assert fight.order() == ["a", "g", "b"]
    assert fight.why_not(attack={"targetId": "b"}) == "NO_GUNNER"
    fight.end_turn()
    assert roll(fight.attack("b", 2, 19))["total"] == 25 + 1 + 2
    fight.set("a", "babylon5.vessel.damageTaken", 37)
    assert (fight.standing("g"), fight.get()["winner"]) == ("WITHDRAWN", "b")


def test_an_echo_allows_another_search(rules):
    fight = battle(rules, ship("a", "fighter"), ship("b", "fighter", undetected=True))
    assert fight.why_not(attack={"targetId": "b"}) == "UNDETECTED"
    fight.act(3, 3, 3, 3, detect={"targetId": "b"})
    assert fight.sheet("b")["undetected"]
    fight.act(3, 4, 3, 3, detect={"targetId": "b"})
    assert not fight.sheet("b")["undetected"]


def test_a_faster_ship_escapes(rules):
    fight = Fight.of(rules, ship("a", "fighter"), ship("b", "cruiser"))
    fight.act(3, 3, 3, 3, startChase={"preyIds": ["a"], "pursuerIds": ["b"]})
    assert [gauge["id"] for gauge in fight.get()["gauges"]] == ["chase"]
    fight.act(3, 3, 3, 3, chaseStep={"risk": 0})
    assert (fight.standing("a"), fight.get()["gauges"]) == ("WITHDRAWN", [])
