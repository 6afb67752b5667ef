"""Each modifier of the combat chapter, read from the size of the pool."""

import pytest

FIST, GUN = {"attribute": 10}, {"weapon": "rock", "attribute": 10}
FAR = {"weapon": "far", "attribute": 10}
CONTENT = {"weapons": [{"id": "far", "skill": "Armes légères", "range": "extreme"}]}


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "modifier"),
    [
        (FIST | {"prone": True}, {}, {}, -2),
        (FIST, {"prone": True}, {}, 2),
        (FIST, {"prone": True, "defenseless": True}, {}, 3),
        (FIST, {"health": 0}, {}, 3),
        (FIST, {}, {"sneakAttack": True}, 3),
        (FIST, {}, {"light": "dark"}, 0),
        (FIST, {}, {"light": "total_darkness"}, -2),
        (FIST, {"creature": "deathclaw"}, {}, 2),
        (FIST, {"creature": "radroach"}, {}, -2),
        (FIST | {"powerArmor": True}, {}, {}, 5),
        (FIST | {"drugs": ["buffout", "mentats"]}, {}, {}, 2),
        (FIST | {"perks": ["brawler", "crack shot"]}, {}, {}, 1),
        (FIST | {"injuries": [34]}, {}, {}, 0),
        (FIST | {"radiation": 2}, {}, {"helpers": 4}, 1),
        (GUN, {}, {}, 0),
        (GUN, {}, {"range": "engaged"}, -3),
        (GUN, {"defenseless": True}, {"range": "engaged"}, 3),
        (GUN, {"defenseless": True}, {"range": "medium"}, -1),
        (FAR, {}, {"range": "long"}, -2),
        (FAR, {}, {"range": "extreme"}, -3),
        (GUN | {"prone": True}, {"prone": True}, {}, 0),
        (GUN, {"size": "large"}, {}, 2),
        (GUN, {"size": "small"}, {}, -2),
        (GUN, {}, {"light": "dim"}, -1),
        (GUN, {}, {"unseen": True}, -2),
        (GUN, {}, {"light": "dark", "unseen": True}, -2),
        (GUN, {}, {"light": "total_darkness", "spotted": True}, -2),
        (GUN, {}, {"aim": "aimed"}, 2),
        (GUN, {}, {"aim": "scope"}, 3),
        (GUN | {"vats": True}, {}, {}, 2),
        (GUN | {"vats": True}, {}, {"aim": "aimed"}, 3),
        (GUN | {"powerArmor": True}, {}, {}, 2),
        (GUN | {"powerArmor": True}, {}, {"aim": "aimed"}, 2),
        (GUN | {"injuries": [15, 34]}, {}, {}, -4),
    ],
)
def test_the_pool_takes_the_books_modifier(rules, attacker, target, situation, modifier):
    body = {"attacker": attacker, "target": target, "situation": situation, "content": CONTENT}
    reply = rules("fallout/attack", body | {"seed": "any", "explain": True})
    assert len(reply["roll"]["dice"]) == 10 + modifier
    before_the_pool = reply["steps"][: [step["rule"] for step in reply["steps"]].index("pool")]
    assert sum(step["value"] for step in before_the_pool) == modifier
