"""The table on which a fight runs the stateless rules. It keeps count of Luck, and offers it."""

from rulekeeper.api.common import Die, DieRole
from rulekeeper.games.babylon5.action import Action, LuckTable, luck_shift, spend_luck, wins
from rulekeeper.games.babylon5.damage import SURVIVAL_LUCK
from rulekeeper.games.babylon5.fight.sheets import Fighter, Scene
from rulekeeper.games.babylon5.fight.text import labels
from rulekeeper.games.table import ACTIVE, ATTACKER, StepPhrase
from rulekeeper.text import Text

NONE = "none"
_MOST_HELD, _MOST_SPENT = 1000, 20


def luck_of(fighter: Fighter) -> int:
    return fighter.sheet.luck or 0


def add_luck(fighter: Fighter, points: int) -> None:
    fighter.sheet.luck = min(max(luck_of(fighter) + points, 0), _MOST_HELD)


def buys_survival(scene: Scene, fighter: Fighter) -> bool:
    if luck_of(fighter) < SURVIVAL_LUCK:
        return False
    options = {"spend": labels.SPEND_LUCK(n=SURVIVAL_LUCK), NONE: labels.KEEP_LUCK}
    if scene.ask(fighter, "survive", labels.SURVIVE(who=fighter), options, "spend") == NONE:
        return False
    add_luck(fighter, -SURVIVAL_LUCK)
    return True


class Bout(LuckTable):
    """`roles` says who a rule's owners are. `victim` may spend Luck against the one who acts."""

    def __init__(self, scene: Scene, victim: Fighter | None = None, **roles: Fighter) -> None:
        super().__init__(scene.source, scene.library, scene.explaining)
        self.dice = scene.dice
        self._scene, self._victim, self._roles = scene, victim, roles

    def throw(self, role: DieRole, count: int, owner: str, sides: int = 6) -> list[Die]:
        return self._scene.throw(role, count, self._id(owner), sides)

    def note(self, step: StepPhrase, owner: str, value: int | None = None, **more: object) -> None:
        self._scene.note(step, self._id(owner), value, **more)

    def offer_luck(
        self, side: list[Action], other: list[Action], difficulty: int, wins_ties: bool
    ) -> None:
        def margin() -> int:
            return sum(a.total for a in side) - sum(a.total for a in other) - difficulty

        for action in side + other:
            add_luck(self._roller(action), -action.luck_spent)
        backers = [(self._roller(action), action) for action in side]
        opposers = [(self._roller(action), action) for action in other] or self._victims(side[0])
        ahead = wins(margin(), wins_ties)
        if self._scene.fight.luck_on_every_roll:
            for who, action in backers if ahead else opposers:
                self._offer(who, action, abs(margin()), needed=0)
        # Whoever is behind may turn the outcome, and then the other side may turn it back.
        while True:
            for who, action in opposers if ahead else backers:
                if wins(margin(), wins_ties) == ahead:
                    short = abs(margin()) + (ahead == wins_ties)
                    self._offer(who, action, -abs(margin()), needed=-(-short // luck_shift(1)))
            if wins(margin(), wins_ties) == ahead:
                break
            ahead = not ahead
        for action in side + other:
            add_luck(self._roller(action), action.luck_gained)

    def _offer(self, who: Fighter, action: Action, margin: int, needed: int) -> None:
        least = 1 if self._scene.fight.luck_on_every_roll else needed
        most = min(luck_of(who), _MOST_SPENT)
        if least > most:
            return
        options: dict[str, Text] = {NONE: labels.KEEP_LUCK}
        options |= {str(n): labels.SPEND_LUCK(n=n) for n in range(least, most + 1)}
        suggested = str(needed) if 0 < needed <= most - SURVIVAL_LUCK else NONE
        prompt = labels.LUCK(who=who, margin=margin)
        if (chosen := self._scene.ask(who, "luck", prompt, options, suggested)) != NONE:
            points, own = int(chosen), who is self._roller(action)
            add_luck(who, -points)
            spend_luck(action, self, points if own else 0, 0 if own else points)

    def _victims(self, action: Action) -> list[tuple[Fighter, Action]]:
        is_open = action.owner in (ACTIVE, ATTACKER) and self._roller(action).sheet.npc
        return [(self._victim, action)] if self._victim and is_open else []

    def _id(self, owner: str) -> str:
        return self._roles[owner].id if owner in self._roles else owner

    def _roller(self, action: Action) -> Fighter:
        return self._scene.by_id[self._id(action.owner)]
