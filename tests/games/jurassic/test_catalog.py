"""The book's tables of weapons and armour, row by row."""

NON_LETHAL = "nonLethal"
WEAPONS = {
    "Bombe au Poivre": (3, 2, NON_LETHAL),
    "Couteau": (1, 1),
    "Fumigène": (5, 0, "ranged", "harmless"),
    "Fusil": (2, 2, "ranged"),
    "Fusil d’assaut": (3, 2, "ranged"),
    "Hache": (2, 3),
    "Instrument contondant": (1, 1),
    "Lance Flamme": (5, 4, "ranged", "mayExplode"),
    "Lance Roquette": (1, 5, "ranged", "armorPiercing"),
    "Mains nues": (0, 0),
    "Matraque": (1, 1),
    "Matraque Électrique": (1, 3, NON_LETHAL),
    "Mitrailleuse": (3, 3, "ranged"),
    "Pierre": (0, 0, "ranged"),
    "Pistolet": (2, 1, "ranged"),
    "Taser": (1, 3, "ranged", NON_LETHAL, "sameZone"),
}
NOTES = ("ranged", NON_LETHAL, "harmless", "mayExplode", "armorPiercing", "sameZone")


def listed(rules, kind):
    content = rules("jurassic/catalog", {"kind": kind, "locale": "fr"})["content"]
    return {entry["name"]: entry for entry in content[kind]}


def test_weapons(rules):
    weapons = listed(rules, "weapons")
    assert {
        name: (each["bonus"], each["damage"], *filter(each.get, NOTES))
        for name, each in weapons.items()
    } == WEAPONS
    bulky = {name: each["weight"] for name, each in weapons.items() if each.get("weight", 1) > 1}
    assert bulky == {"Lance Flamme": 3, "Lance Roquette": 2, "Mitrailleuse": 2}


def test_armor(rules):
    assert {name: each["protection"] for name, each in listed(rules, "armor").items()} == {
        "Cuir": 1,
        "Cotte de Maille": 2,
        "Gilet Pare Balles": 2,
        "Armure de Plaque": 3,
        "Armure Kevlar": 3,
    }
