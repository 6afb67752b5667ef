"""One fight from the cards to the last death roll. Each figure is worked out from the rulebook."""

from tests.games.fallout.fight.wasteland import Wasteland, at, dice, foe, hero, kinds


def test_rex_and_nora_against_a_raider_and_his_dog(rules):
    rex = hero(
        "rex",
        attributes={"agility": 4, "endurance": 4, "luck": 1},
        skills={"small-guns": 3, "melee-weapons": 2},
        weapons=["rifle", "machete"],
        armor="leather armor",
        chosenCard=2,
    )
    nora = hero("nora", skills={"medicine": 2}, weapons=["pistol"], chosenCard=10)
    raider = foe("raider", creature="raider", zone="tower", chosenCard=7)
    dog = foe("dog", creature="mongrel dog", chosenCard=8)
    zones = [{"id": "road"}, {"id": "tower", "cover": "furniture"}]
    gm = Wasteland.fight(rules, raider, rex, nora, dog, zones=zones)
    assert gm.cards == [("rex", 2), ("raider", 7), ("dog", 8), ("nora", 10)]
    assert gm.health("rex") == 5  # Endurance + 1

    # Agility 4 + skill 3 + aim 2 - medium range 1, and 2 gear dice. He pushes the miss.
    gm.act(aim={})
    first, pushed, armor = dice(10), dice(10, sixes=2, ones=1), dice(4, sixes=1)
    gm.act(first, pushed, armor, attack=at("raider"), push="push")
    assert gm.health("raider") == 2  # 2 + 1 for the second success, less 1 for the armour
    rifle = gm.sheet("rex")["weaponStates"]["rifle"]
    assert (gm.karma, rifle["bonus"], rifle["loaded"]) == (1, 1, 4)
    assert gm.why_not(takeCover={}) == "NO_COVER"
    assert gm.why_not(move={"zone": "tower"}) == "NO_ACTION_LEFT"
    gm.end_turn()

    # A pool of 5 - medium range 1, and 1 gear die. Leather stops nothing.
    gm.act(takeCover={})
    gm.act(dice(5, sixes=1), dice(2), attack=at("rex"))
    assert gm.health("rex") == 3
    gm.end_turn()

    # Row 6, the throat: 3 dice, damage 1, and injury 61, which heals in 2D6 days.
    # Nora holds a pistol, a solid thing, so parries with Strength 3.
    events = gm.act(
        [6], dice(3, sixes=2), dice(3, sixes=1), [3, 4], attack=at("nora"), defense="parry"
    )
    assert kinds(events) == ["move", "defense", "attack", "damage"]
    assert gm.health("nora") == 3
    assert gm.sheet("nora")["injuries"][0]["healingDays"] == 7

    # Her turn opens with a death roll: Endurance 3, -1 for the roll and -1 to Resistance.
    assert "death-roll" in kinds(gm.end_turn([6]))
    # The parry took her fast action. Intelligence 3 + Medicine 2 fails to stop the bleeding.
    gm.act(dice(5), treat={})
    assert gm.why_not(aim={}) == "NO_ACTION_LEFT"
    gm.end_turn()

    # Round 2. 7 - 1 dice and the worn rifle's 1; a Luck point pays for the push.
    # 4 damage, less 1 for cover and 1 for armour, breaks the raider: injury 23, for D6 days.
    shot = dice(7, sixes=1), dice(6, sixes=2), dice(3, sixes=1), dice(4, sixes=1), [2, 3], [5]
    gm.act(*shot, attack=at("raider"), push="luck")
    assert (gm.standing("raider"), gm.injuries("raider")) == ("broken", [23])
    assert (gm.karma, gm.sheet("rex")["luck"]) == (1, 0)
    gm.end_turn()

    # The raider's turn is skipped. The dog rolls a 1 and flees, which ends the fight.
    assert gm.current == "dog"
    gm.act([1], attack=at("nora"))
    assert (gm.get()["status"], gm.get()["winner"]) == ("ENCOUNTER_STATUS_FINISHED", "heroes")

    # Nora still bleeds: she passes one death roll and fails the next.
    gm.wait(2, "round", [6], [5])
    assert gm.standing("nora") == "dead"
    gm.wait(1, "shift")
    assert (gm.health("rex"), gm.health("raider")) == (4, 1)
