"""Odds as a table asks for them, and at the limits. Each game's first is a plain roll."""


def _sides(first, second, side):
    return {first: side, second: side}


def _year_zero_chase(pool, **more):
    pools = dict.fromkeys(("mobility", "stealth", "force", "observation", "persuasion"), pool)
    return {"range": "medium", **_sides("prey", "pursuer", pools | more)}


def _fallout(attribute, skill, gear, health):
    skilled = {"attribute": attribute, "skill": skill}
    roll, parry = skilled | {"gear": gear}, {name: min(n, 30) for name, n in skilled.items()}
    target = {"protection": attribute, "coverRating": skill, "health": health}
    attack = {"attacker": skilled | {"weapon": "rifle"}, "target": target}
    return [
        {"roll": roll},
        {"opposedRoll": _sides("active", "opponent", roll)},
        {"attack": attack | {"situation": {"range": "short"}}},
        {"attack": {"attacker": {"creature": "deathclaw"}, "target": target}},
        {"attack": {"attacker": skilled, "target": target | {"parry": parry}}},
        {"chaseStep": _year_zero_chase(min(attribute + skill, 40))},
    ]


def _jurassic(pool, stress):
    roll = {"pool": pool, "stress": stress}
    raptor = {"creature": "velociraptor"}
    parrying = {"parry": {"pool": pool}, "stress": stress}
    return [
        {"roll": roll},
        {"opposedRoll": _sides("active", "opponent", roll)},
        {
            "attack": {
                "attacker": roll | {"weapon": "rifle"},
                "target": raptor,
            }
        },
        {"attack": {"attacker": roll | {"baseDamage": 2}, "target": parrying}},
        {"chaseStep": _year_zero_chase(min(pool, 40), stress=stress)},
    ]


def _opend6(dice, points, **settings):
    roll = {"code": f"{dice}D+2", "characterPoints": points}
    attacker = roll | {"baseDamage": f"{dice}D"}
    target = roll | {"resistance": f"{dice}D", "defense": "parry"}
    return [
        {"roll": roll | {"difficulty": 15}},
        {"opposedRoll": _sides("active", "opponent", roll)},
        {"attack": {"attacker": attacker, "target": target, "settings": settings}},
        {"chaseStep": {"gap": 25, **_sides("prey", "pursuer", {"code": f"{dice}D", "pace": 3})}},
    ]


def _babylon5(damage):
    roll = {"skill": 10, "characteristic": 13}
    attack = {"attacker": roll | {"baseDamage": damage}, "target": roll | {"defense": "dodge"}}
    return [
        {"roll": roll},
        {"opposedRoll": _sides("active", "opponent", roll)},
        {"attack": attack},
        {"chaseStep": {"range": "medium", **_sides("prey", "pursuer", roll | {"movement": 2})}},
    ]


ORDINARY = {
    "fallout": _fallout(4, 3, 2, health=5),
    "jurassic": _jurassic(7, 2),
    "opend6": _opend6(5, 0),
    "babylon5": _babylon5("2d6+1"),
}
LARGEST = {
    "fallout": _fallout(45, 45, 8, health=1000),
    "jurassic": _jurassic(50, 30),
    "opend6": _opend6(100, 0, marginDamage=True) + _opend6(50, 50, marginDamage=True),
    "babylon5": _babylon5("100d6") + _babylon5("6d100"),
}
