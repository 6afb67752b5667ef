"""Chases between combatants, tried in Jurassic's encounters."""

from random import Random

import pytest

from tests.support.park import KEEP, Park, beast, blank, person, thug

RUN = {"prey": "run", "pursuer": "run"}


def chasing(rules, *combatants, **start):
    gm = Park.meet(rules, *(combatants or (person("ann", weapons=["pistol"]), thug())))
    sides = {"preyIds": ["ann"], "pursuerIds": ["thug"], "noObstacle": True}
    gm.act(startChase=sides | start)
    return gm


def lead(gm):
    (gauge,) = gm.get()["gauges"]
    assert gauge["id"] == "chase"
    return gauge["label"]


def test_each_success_is_a_range_and_beyond_extreme_is_an_escape(rules):
    gm = chasing(rules)
    gm.act([6, 6, 2, 6, 2, 2], chaseStep=RUN)
    assert lead(gm) == "Long"
    gm.act([6, 6, 2, *blank(3)], chaseStep=RUN)
    assert (lead(gm), gm.get()["seconds"]) == ("Escaped", 20)
    assert gm.why_not(chaseStep=RUN) == "NO_CHASE"
    gm.act(endChase={})
    assert gm.get()["gauges"] == []


def test_a_roll_can_be_pushed_at_its_usual_cost(rules):
    gm = chasing(rules)
    gm.act([2, 2, 2, 6, 2, 2, 3], push="push", chaseStep=RUN | {"pursuer": "other"})
    assert (lead(gm), gm.sheet("ann")["stress"]) == ("Long", 1)


def test_the_slowest_rolls_for_a_group_and_damage_slows(rules):
    people = person("ann", agility=5), person("bob", agility=4, damageTaken=2), thug()
    gm = chasing(rules, *people, preyIds=["ann", "bob"])
    events = gm.act(blank(2 + 3), chaseStep=RUN)
    assert [die["owner"] for e in events for die in e.get("dice", [])] == ["bob"] * 2 + ["thug"] * 3


def test_standing_to_shoot_allows_one_shot_with_the_obstacles_modifier(rules):
    gm, shot = chasing(rules), {"targetId": "thug"}
    assert gm.why_not("ann", attack=shot) == "NO_OPENING"
    gm.act(blank(3), chaseStep={"prey": "stand_and_shoot", "pursuer": "run", "obstacle": 9})
    gm.act([6, *blank(3 + 2 + 2 - 1)], "ann", attack=shot)
    assert gm.sheet("thug")["damageTaken"] == 2
    assert gm.why_not("ann", attack=shot) == "NO_OPENING"


def test_a_pursuer_who_catches_up_may_strike_and_a_fight_opens_in_contact(rules):
    gm = chasing(rules, range="short")
    gm.act([*blank(3), 6, 2, 2], chaseStep=RUN)
    gm.act([6, 2, 2], "thug", attack={"targetId": "ann"})
    gm.do(start={})
    assert (gm.sheet("ann")["damageTaken"], gm.sheet("ann")["engagedIds"]) == (1, ["thug"])
    assert gm.get()["gauges"] == []


def test_overtaking_changes_the_roles(rules):
    gm = chasing(rules, range="short")
    gm.act([*blank(3), 6, 6, 6], chaseStep=RUN | {"overtake": True})
    assert (lead(gm), gm.get()["jurassic"]["chase"]["prey"]["combatantIds"]) == ("Medium", ["thug"])


def test_hiding_is_rolled_after_the_watcher_and_leaves_the_prey_unseen(rules):
    gm = chasing(rules, range="long")
    gm.act([6, 2, 2, 6, 6, 2], chaseStep=RUN | {"prey": "hide"})
    assert (lead(gm), gm.sheet("ann")["unseen"]) == ("Escaped", True)


def test_an_obstacle_hurts_whoever_goes_on_and_spares_whoever_gives_up(rules):
    for answer, faces, damage in (("go", [*blank(3), 3], 3), ("cancel", [], 0)):
        gm = chasing(rules, noObstacle=False)
        answers = [*KEEP, {"kind": "obstacle", "option": answer}]
        gm.settled([2, *faces, *blank(3)], answers=answers, jurassic={"chaseStep": RUN})
        assert gm.sheet("ann")["damageTaken"] == damage


def test_a_vehicle_rolls_piloting_and_a_wreck_is_caught(rules):
    people = person("ann", skills={"piloting": 3}), thug()
    gm = chasing(rules, *people, preyVehicle="motorcycle")
    step = {"prey": "run", "pursuer": "other", "obstacle": 9}
    answers = [*KEEP, {"kind": "obstacle", "option": "go"}]
    gm.settled([*blank(3 + 2 - 2), 2], answers=answers, jurassic={"chaseStep": step})
    chase = gm.get()["jurassic"]["chase"]
    assert (chase["prey"]["vehicle"]["wrecked"], chase["over"], lead(gm)) == (True, True, "Engaged")


def test_a_driver_who_catches_up_may_ram(rules):
    people = person("ann"), thug(skills={"piloting": 2})
    gm = chasing(rules, *people, range="short", pursuerVehicle="car")
    gm.act([*blank(3), 6, 2, 2], chaseStep=RUN)
    assert "Ram Ann" in [offer["label"] for offer in gm.get()["offers"]]
    gm.act([6, 2, 2], "thug", attack={"targetId": "ann", "ram": True})
    assert gm.sheet("ann")["damageTaken"] == 3


def test_a_player_picks_only_their_own_maneuver_and_sees_only_their_own_dice(rules):
    gm = chasing(rules)
    player = gm.seat("player", "ann")
    assert player.refused(jurassic={"chaseStep": RUN}).reason == "GM_ONLY"
    assert player.refused(jurassic={"endChase": {}}).reason == "GM_ONLY"
    player.do(jurassic={"chaseStep": {"prey": "run"}}, answers=KEEP)
    pending = gm.get()["pending"]
    assert (pending["kind"], pending["combatantId"]) == ("maneuver", "thug")
    gm.do(answer={"option": "run"}, answers=KEEP)
    events = player.events()
    assert {die["owner"] for event in events for die in event.get("dice", [])} == {"ann"}
    assert events[-1]["jurassic"]["chaseStep"]["pursuer"]["rolls"] == []


def test_the_odds_of_a_round_come_from_the_sheets(rules):
    gm = chasing(rules, range="short")
    step = {"chaseStep": {"prey": "other", "pursuer": "run"}}
    odds = gm.call("encounters/{id}/odds", actor="ann", jurassic=step)["jurassic"]
    assert round(odds["success"], 6) == round(1 - (5 / 6) ** 3, 6)


def test_what_cannot_start_a_chase(rules):
    gm = Park.meet(rules, person("ann"), person("bob", damageTaken=5), thug())
    sides = {"preyIds": ["ann"], "pursuerIds": ["thug"]}
    assert gm.why_not(startChase=sides | {"range": "extreme"}) == "TOO_FAR"
    assert gm.why_not(startChase=sides | {"preyIds": ["thug"]}) == "CONFLICTING_FIELDS"
    assert gm.why_not(startChase=sides | {"preyIds": ["bob"]}) == "CANNOT_ACT"
    gm.do(start={})
    assert gm.why_not(startChase=sides) == "FIGHT_IS_ON"


def test_a_chase_can_be_played_by_its_offers_alone(rules):
    people = person("ann", weapons=["pistol"], stress=4), person("bob"), thug(), beast()
    gm, random, played = Park.meet(rules, *people), Random(1), set()
    encounter = gm.get()
    for _ in range(80):
        wanted = ("start-chase", "chase-step", "end-chase", "attack", "answer", "treat")
        offers = [each for each in encounter["offers"] if each["kind"] in wanted]
        if not offers:
            break
        offer = random.choice(offers)
        played.add(offer["kind"])
        encounter = gm.do(**offer["command"])["encounter"]
    assert {"start-chase", "chase-step", "answer"} <= played


@pytest.mark.parametrize(
    ("obstacle", "faces", "told"), [(6, [], "guards’ fire"), (4, [6, 2, 2], "bystander")]
)
def test_the_log_tells_the_gm_what_a_shot_would_bring(rules, obstacle, faces, told):
    step = {"prey": "stand_and_shoot", "pursuer": "other", "obstacle": obstacle}
    assert told in chasing(rules).act(faces, chaseStep=step)[-1]["summary"]
