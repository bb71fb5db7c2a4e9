"""Takkure's plans are single actions, and their figures are taken when the activation ends."""

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.reviewer import Figure, Plan, Reviewer
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View
from arbitro.games.takkure.review import diagrams, wording
from arbitro.games.takkure.rules.pitch.geometry import INCH, within
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase, PromptKind, in_play

_NEXT_PHASE = {Phase.FIRST_ACTION: Phase.DEFENCE, Phase.DEFENCE: Phase.SECOND_ACTION}
_FEW_OPTIONS = 6
_SAME_PLACE = 3 * INCH // 2


def _as_match(state: State) -> TakkureState:
    assert isinstance(state, TakkureState)
    return state


def _activation(state: TakkureState) -> tuple[int, ...]:
    return state.half, state.since_kick_off, state.teams[0].score, state.teams[1].score


def _down(state: TakkureState, seat: int) -> int:
    return sum(not player.standing() for player in state.squad(seat))


def _alike(first: Json, second: Json) -> bool:
    """Two actions' arguments, or two orders."""
    if any(first.get(key) != second.get(key) for key in ("do", "player", "receiver", "play")):
        return False
    ends = [(each.get("path") or [None])[-1] for each in (first, second)]
    if None in ends:
        return bool(ends[0] == ends[1])
    return within((ends[0][0], ends[0][1]), (ends[1][0], ends[1][1]), _SAME_PLACE)


class TakkureReviewer(Reviewer):
    figures = (
        Figure("try", 0.25, is_chance=True),
        Figure("rival-try", -0.25, is_chance=True),
        Figure("ball", 0.2, is_chance=True),
        Figure("ground", -0.008),
        Figure("ground-kept", 0.008),
        Figure("down", -0.03),
        Figure("rivals-down", 0.03),
        Figure("fatigue", -0.015),
        Figure("cards", 0.01),
        Figure("cover", 0.015),
        Figure("rival-cover", -0.015),
    )
    outcomes = frozenset(
        f"takkure-{name}"
        for name in (
            *("tackled", "charged", "dodged", "stole", "received", "dropped", "picked-up"),
            *("try", "no-try", "injured", "turnover", "caught-kick", "scattered", "stalled"),
        )
    )
    puzzle_prompts = frozenset(
        [PromptKind.FIRST_ACTION, PromptKind.DEFENCE, PromptKind.SECOND_ACTION]
    )
    playouts = 64
    least_mistake = 0.05
    usual_decisions = 250

    def plans(self, view: View, rng: Rng) -> list[Plan]:
        bots = [
            make_bot(self.game, name, rng.below(1 << 30)) for name in ("expert-fast", "standard")
        ]
        options = view.actions if len(view.actions) <= _FEW_OPTIONS else []
        return [[action] for action in (*(bot.choose(view) for bot in bots), *options)]

    def far_enough(self, start: State, now: State) -> bool:
        """Within an activation the evaluator looks ahead by itself, and throws no dice."""
        before, after = _as_match(start), _as_match(now)
        return _NEXT_PHASE.get(before.phase) is after.phase or self.can_measure(start, now)

    def can_measure(self, start: State, now: State) -> bool:
        before, after = _as_match(start), _as_match(now)
        if not in_play(before.phase):
            return after.phase is Phase.FIRST_ACTION
        between = after.phase in (Phase.FIRST_ACTION, Phase.SET_UP)
        return between and _activation(before) != _activation(after)

    def measure(self, start: State, end: State, seat: int) -> list[float]:
        before, after = _as_match(start), _as_match(end)
        tries = [after.teams[one].score > before.teams[one].score for one in (seat, 1 - seat)]
        # After a try or at half-time, the next kick-off says nothing of this choice.
        restarted = any(tries) or (in_play(before.phase) and after.half != before.half)
        shown = before if restarted else after
        length = shown.pitch.scoring_depth()
        to_go = [
            0 if tries[index] else max(0, length - shown.pitch.depth(one, shown.ball_at()[0]))
            for index, one in enumerate((seat, 1 - seat))
        ]
        attacking = before.attacker == seat
        covering = sum(
            player.standing()
            and shown.depth(player) <= shown.pitch.depth(player.seat, shown.ball_at()[0])
            for player in shown.squad(1 - before.attacker)
        )
        return [
            *tries,
            tries[0] if any(tries) else shown.attacker == seat,
            to_go[0] / INCH if attacking else 0,
            0 if attacking else to_go[1] / INCH,
            _down(shown, seat),
            _down(shown, 1 - seat),
            sum(player.all_fatigue() for player in after.squad(seat)),
            len(after.teams[seat].hand),
            0 if attacking else covering,
            covering if attacking else 0,
        ]

    def alike(self, first: Action, second: Action) -> bool:
        if first.kind != second.kind:
            return False
        if "orders" in first.args:
            ours, theirs = (
                sorted(action["orders"], key=lambda order: str(order["player"]))
                for action in (first, second)
            )
            return len(ours) == len(theirs) and all(map(_alike, ours, theirs))
        if "path" in first.args or "receiver" in first.args:
            same = first.args.get("cards") == second.args.get("cards")
            return same and _alike(first.args, second.args)
        return first == second

    def describe(self, view: View, plan: Plan, language: str) -> str:
        return wording.describe(view, plan[0], language)

    def draw(self, view: View, plans: list[Plan], language: str) -> list[str]:
        return diagrams.draw(view, [plan[0] for plan in plans], language)

    def when(self, state: State, language: str) -> str:
        match = _as_match(state)
        score = {"home": match.teams[0].score, "away": match.teams[1].score}
        return say(language, "takkure-review-when", {"half": match.half, **score})

    def hand(self, state: State, seat: int) -> Json:
        team = _as_match(state).teams[seat]
        return {
            "card": list(team.hand),
            "play": [one for one in team.plays if one not in team.used],
        }


REVIEWER = TakkureReviewer
