"""The rulebook's own quarrel between T'Chak and Gotto, played as one encounter."""

from tests.games.babylon5.fight.table import Fight, person, roll, rolls

TCHAK = person(
    "tchak",
    race="narn",
    luck=3,
    characteristics={"strength": 16, "coordination": 12, "agility": 12, "wits": 12},
    skills={"armed-combat": 13, "ranged-combat": 11, "athletics": 11},
    weapons=["dagger", "kalat-avenger"],
) | {"standingAnswers": [{"kind": "luck", "option": "none"}]}
GOTTO = person(
    "gotto",
    race="centauri",
    characteristics={"agility": 14, "wits": 18, "endurance": 10, "coordination": 10},
    skills={"unarmed-combat": 11, "athletics": 12, "ranged-combat": 14},
    weapons=["shaann-pistol"],
)


def test_the_books_fight(rules):
    fight = Fight.of(rules, TCHAK, GOTTO)
    fight.finished([6, 1], start={})
    assert [turn["initiative"] for turn in fight.get()["order"]] == [5 + 6, 6 + 1]

    # 5b: 26 + 8 against 25 + 12 is a Fairly good dodge, and 4 + 5 - 6 gets through.
    events = fight.attack("gotto", 4, 4, 6, 6, 4, defense="dodge")
    assert (roll(events)["total"], roll(events, "defense")["total"]) == (34, 37)
    assert fight.sheet("gotto")["wounds"] == 3

    # The dodge was Gotto's action, so round 2 opens. He wins it, and backs away to 10 m.
    fight.end_turn(1, 6)
    assert (fight.get()["round"], fight.current()) == (2, "gotto")
    fight.act(move={"position": 10})
    fight.end_turn()

    # 5d: medium range 30, running +6, no aim +2; 24 + 12 misses.
    shot = roll(fight.act(12, attack={"targetId": "gotto", "weapon": "Kalat Avenger"}))
    assert (shot["difficulty"], shot["total"], shot["success"]) == (38, 36, False)
    assert fight.sheet("tchak")["ammunition"] == {"kalat-avenger": 9}

    # 8b: Gotto has the initiative and takes -5. 34 against 28 opens the gap to Long.
    fight.end_turn(1, 6)
    fight.act(5, 4, startChase={"preyIds": ["tchak"], "pursuerIds": ["gotto"], "range": "medium"})
    events = fight.act(8, 8, 3, 4, chaseStep={"risk": 5}, answers=[("risk", "5")])
    assert [each["total"] for each in rolls(events, "chase-roll")] == [34, 28]
    assert fight.get()["babylon5"]["chase"]["range"] == "RANGE_LONG"

    # 10: 3 Luck points hold a deadly shot in the back at 15. The 20 earns Gotto a point.
    fight.end_turn(1, 6)
    events = fight.act(20, 9, 5, 5, 3, attack={"targetId": "tchak"}, answers=[("survive", "spend")])
    assert (roll(events)["difficulty"], roll(events)["total"]) == (36 + 2, 25 + 29)
    (hit,) = (each["babylon5"]["damage"] for each in events if each["kind"] == "damage")
    assert (hit["damage"], hit["wounds"]) == (13 + 6 + 4 - 2, 15)
    assert (fight.sheet("tchak")["luck"], fight.sheet("gotto")["luck"]) == (0, 1)
    assert (fight.standing("tchak"), fight.get()["winner"]) == ("BROKEN", "gotto")

    # 7: with no surgery, the coma gains a point in two days.
    fight.wait(47, "hour")
    assert fight.standing("tchak") == "BROKEN"
    fight.wait(1, "hour")
    assert fight.standing("tchak") == "DEAD"
