from tests.games.babylon5.fight.table import Fight, person, roll

HEALER = person("healer", "a", skills={"first-aid": 10, "surgery": 10})


def wounded(rules, first_roll, **tracks):
    fight = Fight.of(rules, person("a"), person("b", **tracks), keepInitiative=True)
    fight.finished([6, 1, *first_roll], start={})
    return fight


def test_three_successes_end_the_rolls_of_a_medium_wound(rules):
    fight = wounded(rules, [12], wounds=8)
    for faces in ([12], [12], []):
        fight.end_turn()
        fight.end_turn(*faces)


def test_three_failures_knock_out_for_2d6_minutes(rules):
    fight = wounded(rules, [9], wounds=8)
    fight.end_turn(9)
    fight.end_turn(9, 3, 4)
    assert (fight.standing("b"), fight.get()["winner"]) == ("BROKEN", "a")
    fight.wait(6, "minute")
    assert fight.standing("b") == "BROKEN"
    fight.wait(1, "minute")
    assert fight.standing("b") == "FIGHTING"


def test_each_track_rolls_and_only_who_falters_is_knocked_out(rules):
    blow = {"targetId": "b", "situation": {"knockOut": True}}
    assert wounded(rules, [6, 6], wounds=4, fatigue=10).why_not(attack=blow) == "NOT_DEFENSELESS"
    fight = wounded(rules, [6, 5], wounds=4, fatigue=10)
    fight.act(1, 2, attack=blow)
    assert (fight.sheet("b")["wakesAt"], fight.sheet("b")["fatigue"]) == (180, 10)


def test_first_aid_is_once_a_wound(rules):
    fight = Fight.of(rules, HEALER, person("a", wounds=5))
    aid = {"actor": "healer", "treat": {"targetId": "a"}}
    fight.act(12, **aid)
    assert (fight.sheet("a")["wounds"], fight.why_not(**aid)) == (4, "ALREADY_TREATED")
    fight.act(hazard={"targetIds": ["a"], "fall": {"meters": 2}})
    fight.act(12, **aid)
    assert fight.sheet("a")["wounds"] == 4 + 2 - 1


def test_another_race_is_harder_to_treat(rules):
    fight = Fight.of(rules, HEALER, person("a", wounds=5, race="narn"), alienMedicine=3)
    assert roll(fight.act(12, actor="healer", treat={"targetId": "a"}), "treat")["difficulty"] == 33


def test_care_removes_a_second_point_as_one_heals(rules):
    fight = Fight.of(rules, HEALER, person("a", wounds=5, fatigue=2))
    fight.act(actor="healer", treat={"targetId": "a", "whileHealing": True})
    fight.wait(3, "day")
    assert (fight.sheet("a")["wounds"], fight.sheet("a")["fatigue"]) == (5, 0)
    fight.wait(1, "day", 12)
    assert fight.sheet("a")["wounds"] == 3


def test_surgery_lets_a_coma_heal(rules):
    fight = Fight.of(rules, HEALER, person("a", wounds=13))
    assert fight.why_not("healer", treat={"targetId": "a"}) == "CANNOT_TREAT"
    fight.wait(3, "day")
    fight.act(12, actor="healer", treat={"targetId": "a", "treatment": "surgery"})
    fight.wait(15, "day")
    assert fight.sheet("a")["wounds"] == 13
    fight.wait(1, "day")
    assert (fight.sheet("a")["wounds"], fight.standing("a")) == (12, "FIGHTING")


def test_a_fall_hurts_each_and_only_the_able_can_soften_it(rules):
    fight = Fight.of(rules, person("a", skills={"acrobatics": 10}), person("b", defenseless=True))
    fall = {"meters": 4, "acrobaticsDifficulty": 25}
    fight.act(5, hazard={"targetIds": ["a", "b"], "fall": fall})
    assert [fight.sheet(each)["wounds"] for each in "ab"] == [6 - 2, 6]


def test_healing_to_another_level_starts_a_new_run(rules):
    fight = Fight.of(rules, person("a", wounds=7, runs={"wounds": {"failures": 2}}))
    assert fight.sheet("a")["runs"]["wounds"]["failures"] == 2
    fight.wait(4, "day")
    assert (fight.sheet("a")["wounds"], fight.sheet("a")["runs"]) == (6, {})


def test_a_new_wound_undoes_surgery_and_only_full_metres_count(rules):
    fight = Fight.of(rules, person("a", wounds=13, operated=True))
    fight.act(hazard={"targetIds": ["a"], "fall": {"meters": 2.9}})
    assert (fight.sheet("a")["wounds"], fight.sheet("a")["operated"]) == (15, False)
