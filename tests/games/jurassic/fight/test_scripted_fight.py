"""One fight from the first card to the last death roll. Each figure is worked from the book."""

from tests.support.park import Park, beast, blank, kinds, person, row_of_zones


def test_two_keepers_against_a_raptor(rules):
    ann = person("ann", agility=4, skills={"ranged-combat": 2}, weapons=["rifle"], empathy=4)
    bob = person("bob", skills={"close-combat": 1}, weapons=["axe"], armor="leather")
    gm = Park.fight(rules, ann, bob, beast(zone="yard"), zones=row_of_zones("hall", "yard"))
    gm.deal("ann", "raptor", "bob", "raptor")
    at_raptor = {"targetId": "raptor"}

    # Ann aims and fires: 4 + 2, +2 for the rifle, +2 for the aim. Nothing, so she pushes: the ten
    # dice again, and a stress die, whose 1 empties the magazine. 2 + 1 success - 1 of hide.
    gm.act(aim={})
    gm.act([*blank(10), 6, *blank(9), 1], push="push", panic="mishap", attack=at_raptor)
    assert gm.sheet("raptor")["health"] == 6 - 2
    assert (gm.sheet("ann")["stress"], gm.sheet("ann")["emptyWeapons"]) == (1, ["rifle"])
    assert gm.why_not(move={"zone": "yard"}) == "NO_ACTION_LEFT"
    gm.end_turns()

    # The raptor's first card: a move to the hall, and its action given up for a second, to Bob.
    gm.act(move={"towardId": "bob"})
    gm.act(move={"towardId": "bob"})
    assert gm.why_not(attack={"targetId": "bob"}) == "NO_ACTION_LEFT"
    gm.end_turns()

    # Bob swings 3 + 1, +2 for the axe, misses, and keeps his move.
    gm.act(blank(6), attack=at_raptor)
    gm.end_turns()

    # Its second card: row 4, claws, 8 dice and 3 successes. Bob spends the move to parry and
    # cancels one. 1 + 2 successes - 1 of leather.
    faces = [4, 6, 6, 6, *blank(5), 6, *blank(5)]
    events = gm.act(faces, defense="parry", attack={"targetId": "bob"})
    assert kinds(events) == ["declare", "parry", "attack", "damage"]
    assert gm.sheet("bob")["damageTaken"] == 2
    gm.end_turns()

    # Round 2, in the same order. Reloading takes Ann's action.
    assert (gm.get()["round"], gm.current) == (2, "ann")
    assert gm.why_not(attack=at_raptor) == "EMPTY_MAGAZINE"
    gm.act(reload={})
    gm.end_turns()

    # Row 6, the sickle claw: 2 + 2 - 1 is his fifth point, and the row names the injury: dying.
    gm.act([6, 6, 6, *blank(6)], attack={"targetId": "bob"})
    assert (gm.standing("bob"), gm.sheet("bob")["injury"]) == ("broken", 5)
    gm.end_turns()

    # Bob's turn is skipped. The raptor closes with Ann and calls: row 1, a point of stress.
    gm.act(move={"towardId": "ann"})
    gm.act([1], attack={"targetId": "ann"})
    gm.end_turns()

    # Round 3. 6 + 2 dice and two of stress, whose 6 counts: 2 + 3 - 1 kills it.
    gm.act([6, 6, *blank(6), 6, 3], attack=at_raptor)
    assert (gm.standing("raptor"), gm.get()["winner"]) == ("dead", "staff")

    # Medicine 4 and two stress dice fail, and there is one try for an injury.
    gm.act(blank(6), "ann", treat={"targetId": "bob"})
    assert gm.why_not("ann", treat={"targetId": "bob"}) == "ALREADY_TRIED"

    # A death roll after each stretch: Endurance 3 with no penalty. Ann sheds a stress in each.
    gm.wait(1, "stretch", [6, 2, 2])
    assert (gm.standing("bob"), gm.sheet("ann")["stress"]) == ("broken", 1)
    gm.wait(1, "stretch", blank(3))
    assert (gm.standing("bob"), gm.sheet("ann")["stress"]) == ("dead", 0)
