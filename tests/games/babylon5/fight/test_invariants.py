from collections import Counter

import pytest

from rulekeeper.api.encounter import Standing
from rulekeeper.encounters import opening
from rulekeeper.encounters.forecast import play_out
from rulekeeper.games.babylon5 import GAME
from tests.support.fights import opened


def harm(sheet):
    return sheet.wounds, sheet.fatigue, sheet.vessel.damage_taken if sheet.vessel else 0


@pytest.mark.parametrize("example", opening.examples(GAME), ids=["on foot", "ships"])
def test_harm_only_grows_and_either_side_can_win(example):
    state, winners = opened(GAME, example), Counter()
    for seed in range(100):
        before = {}
        for stage in play_out(state, f"invariants/{seed}"):
            ids = [turn.combatant_id for turn in stage.order]
            assert len(ids) == len(set(ids))
            for each in stage.fighters:
                sheet, now = each.sheet, harm(each.sheet)
                assert all(
                    new >= old for new, old in zip(now, before.get(each.id, now), strict=True)
                )
                assert min([sheet.luck, *sheet.ammunition.values()]) >= 0
                if sheet.wounds >= 13 or sheet.fatigue >= 16:
                    assert GAME.fight.standing(each) in (Standing.BROKEN, Standing.DEAD)
                before[each.id] = now
        winners[stage.board.winner] += 1
    assert all(winners[each.side] >= 20 for each in example.combatants), winners
