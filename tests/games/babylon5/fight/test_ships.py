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


def test_a_pilot_rolls_initiative_and_evasion_and_moves_the_ship(rules):
    skills = {"piloting": 15, "space-combat-tactics": 14}
    pilot = person("p", "a", vehicleId="a", driving=True, skills=skills, wounds=3, fatigue=4)
    fight = battle(rules, ship("a", "light-transport"), ship("b", "fighter", position=4), pilot)
    assert fight.order() == ["p", "a", "b"]
    assert fight.get()["order"][0]["initiative"] == 14 + 10 - 1 + 2 + 6 + 18
    assert fight.why_not(move={"position": 4}) == "TOO_FAR"
    fight.act(brace={"fatigueSpent": 2})
    fight.act(move={"towardId": "b"})
    assert fight.sheet("a")["position"] == 3
    fight.end_turn()
    fight.end_turn()
    fight.act(move={"towardId": "a"})
    events = fight.attack("a", 2, 2)
    assert roll(events, "defense")["total"] == 15 + 10 - 1 + 2 + 2 + 2
    assert (roll(events)["difficulty"], fight.sheet("p")["fatigue"]) == (24 + 6, 4 + 2)


def test_whoever_is_at_the_scanners_searches_once_a_round_and_hides_the_ship(rules):
    def operator(name, aboard):
        scores = {"characteristics": {"perception": 13, "intelligence": 7}}
        return person(
            name, aboard, vehicleId=aboard, scanners=True, skills={"shiphandling": 15}, **scores
        )

    ships = ship("a", "destroyer"), ship("b", "cruiser", undetected=True)
    fight = battle(rules, *ships, operator("s", "a"), operator("h", "b"))
    assert fight.why_not(detect={"targetId": "b"}) == "WRONG_STATION"
    fight.end_turn()
    events = fight.act(2, 2, 5, 4, detect={"targetId": "b"})
    assert roll(events, "detect")["total"] == 15 + 13 + 3 + 4
    assert roll(events, "resist")["total"] == 15 + 7 + 5 + 9
    assert fight.why_not(detect={"targetId": "b"}) == "NO_ACTION_LEFT"


def test_a_station_is_for_one_and_goes_with_its_ship(rules):
    crew = person("p", "a", vehicleId="a", driving=True), person("q", "a", vehicleId="a")
    fight = Fight.of(rules, ship("a", "cruiser"), *crew)
    change = {"combatantId": "q", "path": "babylon5.driving", "value": True}
    assert fight.refused(override=change).reason == "CONFLICTING_FIELDS"
    fight.do(removeCombatant={"combatantId": "a"})
    assert fight.combatant("p")["place"] == "0 m"


def test_evasion_is_rolled_anew_each_round(rules):
    fight = battle(rules, ship("a", "destroyer"), ship("b", "cruiser", position=1))
    assert roll(fight.attack("b", 2, 19))["difficulty"] == 30 + 4
    fight.end_turn()
    fight.end_turn()
    assert roll(fight.attack("b", 2, 2))["difficulty"] == 30
