import icepool
import pytest

from tests.support.callers import Refused
from tests.support.enumeration import chances_in, every_outcome, tally

SCORES = {"skill": 10, "characteristic": 10}


def assert_close(found, expected, within=1e-11):
    values = found.keys() | expected.keys()
    assert max(abs(found.get(n, 0) - expected.get(n, 0)) for n in values) < within


def chances(die):
    return {value: count / die.denominator() for value, count in die.items()}


def open_ended(die, low, high):
    up = die.explode(range(high, 21), depth=9)
    down = die.explode([low], depth=9)
    return die.map(lambda n: n + up if n >= high else -n - down if n <= low else n)


@pytest.fixture(scope="module")
def contest():
    throw = open_ended(2 @ icepool.d10, 2, 19)
    return throw - throw


def test_a_roll_matches_brute_force(rules):
    body = SCORES | {"luck": 1, "wounds": 4, "difficultyName": "hard"}
    outcomes = list(every_outcome(rules, "babylon5/roll", body, least=1e-12))
    odds = rules("babylon5/odds", {"roll": body})
    assert_close(
        chances_in(odds["distributions"], "MARGIN"), tally(outcomes, lambda r: r["margin"])
    )
    assert odds["success"] == pytest.approx(0.3)
    assert 0 < odds["omitted"] < 1e-12


def test_damage_matches_brute_force(rules):
    body = {"baseDamage": "2d6+1", "margin": 2, "soak": 3, "wounds": 9}
    outcomes = list(every_outcome(rules, "babylon5/damage", body))
    odds = rules("babylon5/odds", {"damage": body})
    assert_close(
        chances_in(odds["distributions"], "DAMAGE"), tally(outcomes, lambda r: r["damage"])
    )
    assert [risk["probability"] for risk in odds["risks"]] == pytest.approx([15 / 36, 3 / 36])


# A whole d20 throw, as faces. Each chain is the mildest of its direction. The scores below put it
# past the end of the table of qualities, so it stands for all the others.
D20_THROWS = [[1, 2], *([face] for face in range(2, 20)), [20, 1]]
ARTIST = {"skill": 16, "characteristic": 10, "baseDamage": "9"}


def every_attack(rules, body, faces=(), probability=1.0):
    try:
        yield rules("babylon5/attack", body | {"source": "faces", "faces": faces}), probability
    except Refused as refusal:
        if refusal.reason != "FACES_NEEDED":
            raise
        for throw in D20_THROWS:
            yield from every_attack(rules, body, [*faces, *throw], probability / 20)


@pytest.mark.parametrize(
    "body",
    [
        *(
            {
                "attacker": ARTIST | {"martialArt": {"techniques": [technique]}},
                "target": {"characteristic": 30, "noAction": True, "defense": "dodge"},
            }
            for technique in ("jump-kick", "disarm", "increased-damage-hit")
        ),
        {
            "attacker": {"skill": 11, "characteristic": 10, "baseDamage": "9"},
            "target": SCORES | {"vessel": {"ship": "heavy-transport"}, "evades": True},
            "situation": {"range": "close"},
        },
    ],
)
def test_an_attack_matches_brute_force(rules, body):
    outcomes = list(every_attack(rules, body))
    odds = rules("babylon5/odds", {"attack": body})
    damage = tally(outcomes, lambda reply: reply.get("damage", {}).get("damage", 0))
    assert_close(chances_in(odds["distributions"], "DAMAGE"), damage)
    assert odds["success"] == pytest.approx(tally(outcomes, lambda r: r["hit"])[True], abs=1e-11)


def test_an_opposed_roll_matches_icepool(rules, contest):
    odds = rules("babylon5/odds", {"opposedRoll": {"active": SCORES, "opponent": {"skill": 17}}})
    assert_close(chances_in(odds["distributions"], "MARGIN"), chances(contest + 3))


def test_a_dodged_blow_matches_icepool(rules, contest):
    def damage(margin):
        if margin < -5:
            return 0
        modifier = -6 + 2 * sum(margin >= least for least in (0, 1, 6, 11, 16))
        return (icepool.d6 + 1 + modifier + 4).map(lambda points: max(points, 0))

    attacker = SCORES | {"weapon": "dagger", "damageFactor": 4}
    body = {"attacker": attacker, "target": SCORES | {"defense": "dodge"}}
    odds = rules("babylon5/odds", {"attack": body})
    expected = (contest + 1).clip(-6, 16).map(damage)
    assert_close(chances_in(odds["distributions"], "DAMAGE"), chances(expected))


def test_a_chase_matches_icepool(rules, contest):
    body = {"range": "long", "prey": {"movement": 2}, "pursuer": {"movement": 2}}
    odds = rules("babylon5/odds", {"chaseStep": body})
    margins = chances(contest)
    caught = sum(p for margin, p in margins.items() if margin >= 6)
    escaped = sum(p for margin, p in margins.items() if margin <= -11)
    assert [risk["probability"] for risk in odds["risks"]] == pytest.approx([caught, escaped])


def test_huge_damage_dice_are_refused(rules):
    with pytest.raises(Refused, match="600 at most"):
        rules("babylon5/odds", {"damage": {"baseDamage": "7d100", "margin": 0}})
