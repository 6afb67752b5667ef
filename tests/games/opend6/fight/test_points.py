"""Character Points on the rolls that are no action."""

import pytest

from tests.games.opend6.fight.arena import MISS, Arena, foe, hero


def test_those_behind_may_raise_their_initiative_where_the_table_asks(rules):
    cast = hero(characterPoints=2), foe(characterPoints=2)
    assert Arena(rules, *cast).do([2, 5], start={}).pending is None
    fight = Arena(rules, *cast, pointsOnInitiative=True).do([2, 5], start={})
    assert fight.pending["combatantId"] == "ada"
    assert fight.answer("1", [4]).pending["combatantId"] == "bo"
    assert fight.answer("0").order == ["ada", "bo"]
    assert (fight["ada"]["characterPoints"], fight["bo"]["characterPoints"]) == (1, 2)


@pytest.mark.parametrize(("face", "level"), [(3, 2), (2, 3)])
def test_a_point_may_save_a_recovery(rules, face, level):
    fight = Arena(rules, foe(woundLevel=3, characterPoints=1)).wait(3, "day", MISS)
    bo = fight.answer("1", [face])["bo"]
    assert (bo["woundLevel"], bo["characterPoints"]) == (level, 0)


@pytest.mark.parametrize(("option", "faces", "standing"), [("1", [1], "broken"), ("0", [], "dead")])
def test_a_point_may_save_a_death_roll_outside_a_fight(rules, option, faces, standing):
    fight = Arena(rules, foe(woundLevel=5, characterPoints=1)).wait(4, "minute", MISS)
    assert fight.answer(option, faces).standing("bo") == standing


def test_both_sides_may_add_to_the_struggle_for_a_weapon(rules):
    cast = foe(weapons=["dagger"], characterPoints=1), hero(weapons=["sword"], characterPoints=1)
    parry = {"defense": "parry", "weapon": "dagger"}
    fight = Arena.started(rules, *cast).act([5, 5, 5], defend=parry).end_turns()
    fight.attack(MISS, weapon="sword").answer("0").answer("seize", [1] * 4 + MISS + [2, 2, 2])
    # Bo's 3 becomes 8, and Ada's 6 becomes 8: the tie goes to Bo.
    fight.answer("1", [5]).answer("1", [2])
    assert (fight["bo"]["weapons"], fight["ada"]["inHand"]) == (["dagger", "sword"], "")


def test_one_who_resists_is_asked_on_a_tie(rules):
    fight = Arena(rules, hero(), foe(characterPoints=1))
    fight.act(MISS + MISS, "ada", check={"skill": "vigor", "targetId": "bo"})
    assert fight.answer("1", [1]).said[-1] == "Ada is bested by Bo (Vigour)."


def test_the_log_says_which_points_went_into_a_total(rules):
    fight = Arena.started(rules, hero(characterPoints=2), foe(fatePoints=1))
    fight.attack([*MISS, 4, 4, 6, 6], effort={"characterPoints": 2})
    assert fight.events[0]["details"] == "Hits, 11 against 10. Ada spends 2 Character Points."
    assert fight.answer("spend", [1] * 6).events[-1]["details"].endswith("Bo spends a Fate Point.")
