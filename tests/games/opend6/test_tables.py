"""The rulebook's lists, copied a second time."""

import pytest

from rulekeeper.api import opend6 as api
from rulekeeper.games.opend6 import GAME

# Damage, modifier, the three ranges, magazine, availability, price.
WEAPONS = """
dagger +1D T 10 | sword +2D V 15 | longsword +3D+1 -1D R 25 | axe +3D V 15
battle-axe +4D -1D R 20 | katana +3D R 25 | machete +1D+2 T 10 | mace +1D+1 T 10
nunchaku +1D+2 V 10 | rapier +2D V 15 | tonfa +1D+2 V 15
bow +1D+2 10/100/250 V 15 | longbow +2D+2 10/100/250 V 20 | composite-bow +3D+1 10/100/250 R 25
crossbow 4D 10/100/200 V 20 | heavy-crossbow 4D+1 10/100/300 V 25 | harpoon-gun 6D 20/200/400 R 30
boomerang +1D+1 5/40/100 V 10 | stone +1 roll -2/-1/0 | javelin +2D 5/25/40 V 15
shuriken +1D 5/10/15 V 10
colt-45-peacemaker 4D+1 15/30/45 6 V 10 | glock-17 3D+2 8/16/24 8 R 20
luger-p08 3D+2 10/20/30 8 V 15 | smith-wesson-357-magnum 5D 20/35/50 6 R 20
walter-ppk-9mm 3D 7/14/21 7 R 20 | winchester-94 6D+1 30/60/120 6 R 20
springfield-m1903 7D 40/80/160 5 R 25 | remington-30 6D 20/40/60 2 R 20
kalashnikov-ak-47 6D 45/85/170 30 X 25 | thompson-m1 4D+2 25/50/75 30 X 25
uzi-9mm 3D+2 20/40/60 20 X 25 | vickers-mk1 7D+1 150/300/900 250 X 25
mg-42 8D+2 300/600/1200 500 X 30
dynamite 5D roll -3/-2/1 R 20 | fragmentation-grenade 6D roll -4/-3/3 X 25 | c4 5D 1/1/1 X 25
gas-or-smoke-grenade roll -4/-3/3 R 20
"""
ARMOR = """
clothes +1 T 5 | furs +2 T 10 | light-leather-armor +2 -1 T 10 | bone-armor +1D -1 T 15
leather-armor +1D -1 T 10 | heavy-leather-armor +1D+1 -2 V 15 | chain-mail +2D -1D V 20
plate-armor +3D -2D R 30 | helmet +1D V 15 | shield +1D V 10 | bulletproof-vest +3D -2 R 25
light-kevlar-vest +2D+1 R 20 | kevlar-vest +2D+2 -1 R 25 | heavy-kevlar-vest +3D -2 X 30
portable-energy-shield +3D V 15 | ceramic-armor +3D+1 -1D R 25
"""
HAZARDS = """
botulism 4D | poison 6D 9D | severe-cold 1D | severe-heat 1D | extreme-cold 2D | extreme-heat 2D
wall-socket 1D | power-line 9D | hydrochloric-acid 2D+1 | intense-radiation 3D | flame 1D
"""
SCALES = """
castle 24 | house 14 | galleon 12 | bus 10 | elephant 8 | car 6 | horse 3 | human | child -3
cat -6 | rat -9 | figurine -12 | ant -15
"""
COVER = """
light-smoke +1D | thick-smoke +2D | very-thick-smoke +4D | dim-light +1D | moonlight +2D
darkness +4D | quarter-hidden +1D | half-hidden +2D | three-quarters-hidden +4D
"""
CIRCUMSTANCES = """
under-50-cm -1D | under-10-cm -4D | under-1-cm -8D | low-gravity -1D | no-gravity -2D
high-gravity +2D | long-weapon -1D
"""


def cell(value):
    if isinstance(value, api.Reach):
        return (
            f"{'roll ' * value.rolled}{value.short_range}/{value.medium_range}/{value.long_range}"
        )
    if isinstance(value, api.Availability):
        return value.name.removeprefix("UNSPECIFIED")
    return str(value or "")


@pytest.mark.parametrize(
    ("kind", "columns", "printed"),
    [
        (api.Weapon, "id damage modifier reach magazine availability price", WEAPONS),
        (api.Armor, "id protection modifier availability price", ARMOR),
        (api.Hazard, "id damage max_damage", HAZARDS),
        (api.Scale, "id scale", SCALES),
        (api.Cover, "id bonus", COVER),
        (api.Circumstance, "id attack damage", CIRCUMSTANCES),
    ],
    ids=["weapons", "armor", "hazards", "scales", "cover", "circumstances"],
)
def test_a_list_is_the_rulebooks(kind, columns, printed):
    rows = [
        " ".join(filter(None, (cell(getattr(entry, column)) for column in columns.split())))
        for entry in GAME.library.all(kind)
    ]
    assert rows == printed.strip().replace("\n", " | ").split(" | ")
