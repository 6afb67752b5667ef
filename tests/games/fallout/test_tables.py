"""The figures of the catalogue, against a second reading of the rulebook's tables."""

import pytest

from rulekeeper.api import fallout as api
from rulekeeper.games.fallout import GAME

LIBRARY = GAME.library

# Hands, bonus, damage, range, weight, price, skill.
WEAPONS = """
Mains nues: 0 0 1 engaged 0 0 unarmed
Instrument contondant: 1 1 1 engaged 1 0 melee-weapons
Couteau: 1 1 2 engaged 0.5 10 melee-weapons
Massue: 1 2 1 engaged 1 10 melee-weapons
Machette: 1 2 2 engaged 2 15 melee-weapons
Poing assisté: 1 3 2 engaged 2 70 melee-weapons
Pierre: 1 0 1 medium 0.5 0 throwing
Pistolet: 1 2 2 medium 0.5 50 small-guns
Pistolet de fortune: 1 1 2 medium 0.5 25 small-guns
Pistolet laser: 1 3 2 medium 1 75 energy-weapons
Pistolet Gauss: 1 4 2 medium 1 100 energy-weapons
Fusil: 2 2 2 long 1 60 small-guns
Fusil de fortune: 2 1 2 long 1 30 small-guns
Fusil laser: 2 3 2 long 2 100 energy-weapons
Fusil Gauss: 2 4 2 long 2 150 energy-weapons
Fusil de chasse: 2 2 3 short 1 60 small-guns
Fusil d’assaut: 2 2 2 long 1 80 small-guns automatic
Mitrailleuse: 2 2 3 long 2 100 big-guns automatic
Minigun: 2 3 3 long 3 200 big-guns automatic
Gatling laser: 2 5 3 long 3 300 big-guns automatic
Fat man: 2 10 4 long 3 500 big-guns nuclear
Lance flamme: 2 4 3 short 3 150 big-guns automatic
Lance missile: 2 4 3 medium 3 300 big-guns
Cocktail Molotov: 1 2 2 short 0.5 10 throwing
Grenade: 1 3 2 short 0.5 50 throwing
Grenade Nuka: 1 10 4 short 1 200 throwing nuclear
Mine: 0 3 2 short 1 70 explosives
"""

# A cell for each row: dice/damage, then the forced critical, with ! if any damage causes it.
CREATURES = """
mongrel-dog: flee wait slow 3/1/25! 3/1/36! 3/1/61!
stingwing: withdraw wait wait 2/1 2/1/25! 2/1/34!
deathclaw: any 10/0 10/0 10/2/52 10/2/63 10/2/65
mirelurk: withdraw slow 6/0 6/2 6/1/63 6/1/65
bloatfly: withdraw wait wait 2/1 2/1/25 2/1/34
radroach: flee wait 3/1 3/1/13 3/1/14 3/1/25
radscorpion: withdraw slow 6/0 6/2 6/1/63 6/1/65
mole-rat: withdraw wait 4/1 4/1/13 4/1/14 4/1/25
yao-guai: slow 8/0 8/0 8/2 8/1/63 8/1/65
eyebot: flee flee flee flee wait 4/2
assaultron: wait 8/0 8/0 6/1 8/2 self_destruct
protectron: flee flee wait 4/1 6/1 self_destruct
sentry-bot: wait wait 4/2 6/3 8/3 10/3
"""

# The six rows of each ten: healing dice (P: never), then the time limit and its modifier.
CRITICALS = """
1: 0 0 0 0 0 1
2: 1 1 1 1 2 1
3: 1 1 2 2 2 2
4: 2 3 3 1/shift+0 1/shift+0 2/shift+0
5: 2/day+0 1/stretch-1 1/stretch-1 P/shift-1 P/shift-1 3
6: 2/round-1 3/round-2 death death death death
"""

# Price and virulence.
CONSUMABLES = """
Biscuits Fancy Lads: 18 1; Bol de nouilles: 20 0; Bombes sucrées: 11 1; Bouchées d’écureuil: 15 1
Chair de radcafard: 3 2; Côtelettes de yao guai: 90 0; Fruit mutant: 8 1; Pomate: 7 1
Mouche bouffie grillée: 15 0; Pâté de fangeux: 35 0; Pommes dandy boy: 7 1
Viande de brahmine: 28 0; Viande de radscorpion: 55 2; Viande de rataupe: 5 2
Eau sale: 5 1; Eau purifiée: 20 0; Nuka Cherry: 40 1; Nuka Cola: 20 1; Nuka Cola Quantum: 50 2
Antibiotique: 75 0; Buffout: 45 0; Jet: 50 0; Med-X: 50 0; Mentats: 50 0; Psycho: 50 0
RadAway: 80 0; Rad-X: 40 0; Stimpak: 50 0
"""

# Price and shots.
AMMUNITION = """
pistol-round: 1 1; rifle-round: 2 1; machine-gun-round: 3 1; fusion-cell: 30 10; mini-nuke: 500 1
fuel: 20 10; missile: 10 1
"""

ARMOR = """
Armure assistée: 10; Armure de cuir: 2; Armure de scribe: 2; Armure de pillard: 4
Armure de sécurité Vault-Tec: 4; Armure de Super Mutant: 8; Blindage militaire: 6
Treillis de la confrérie: 4
"""

COVER = "Meubles: 3; Porte en bois: 4; Tronc d’arbre: 5; Mur en bois: 6; Mur de pierre: 8"


def rows(table):
    return dict(each.strip().split(": ") for each in table.strip().replace(";", "\n").splitlines())


def weapon(entry):
    figures = f"{entry.hands} {entry.bonus} {entry.damage} {entry.range.name.lower()}"
    marks = " automatic" * entry.automatic + " nuclear" * entry.nuclear
    return f"{figures} {entry.weight:g} {entry.price} {entry.skill}{marks}"


def action(row):
    if not row.pool:
        frightens = row.kind is api.CreatureActionKind.FRIGHTEN
        return (row.fright if frightens else row.kind).name.lower()
    critical = f"/{row.critical}" if row.critical else ""
    return f"{row.pool}/{row.damage}{critical}" + "!" * row.critical_on_damage


def injury(row):
    if row.instant_death:
        return "death"
    limit = f"/{row.time_limit.name.lower()}{row.death_save_modifier:+}" if row.lethal else ""
    return f"{'P' if row.permanent else row.healing_dice}{limit}"


@pytest.mark.parametrize(
    ("kind", "table", "read"),
    [
        (api.Weapon, WEAPONS, weapon),
        (api.Creature, CREATURES, lambda entry: " ".join(map(action, entry.actions))),
        (api.Consumable, CONSUMABLES, lambda entry: f"{entry.price} {entry.virulence}"),
        (api.Ammunition, AMMUNITION, lambda entry: f"{entry.price} {entry.shots}"),
        (api.Armor, ARMOR, lambda entry: str(entry.protection)),
        (api.Cover, COVER, lambda entry: str(entry.rating)),
    ],
    ids=["weapons", "creatures", "consumables", "ammunition", "armor", "cover"],
)
def test_a_list_has_the_books_figures(kind, table, read):
    assert {name: read(LIBRARY.find(kind, name)) for name in rows(table)} == rows(table)


def test_the_critical_table_has_the_books_figures():
    found = LIBRARY.find(api.CriticalTable, "living").rows
    by_tens = {
        tens: " ".join(injury(row) for row in found if row.roll // 10 == int(tens))
        for tens in "123456"
    }
    assert by_tens == rows(CRITICALS)
