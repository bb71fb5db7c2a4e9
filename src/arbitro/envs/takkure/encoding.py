"""A match's features. Places are in inches, with the seat attacking towards greater x."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.flow import Prompt
from arbitro.core.rules import Content
from arbitro.core.view import View
from arbitro.envs.encoding import Encoding, Step, Steps
from arbitro.envs.features import Choices, Features
from arbitro.envs.takkure.building import build_action
from arbitro.envs.takkure.draft import Draft, DraftStep
from arbitro.envs.takkure.imitating import closest_index
from arbitro.envs.takkure.parts import ORDERS, POSITIONS, Grid, Parts
from arbitro.games.takkure.rules.match.stalling import gain_depth, must_gain_ground, stall_of
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point
from arbitro.games.takkure.rules.state import NOWHERE, Player, TakkureState, Team

# Written out, not taken from the engine: a trained agent depends on their order.
_PROMPTS: Final = Choices((
    "line_up", "plays", "half_time", "choose_kicker", "set_up_kickers", "set_up", "template",
    "kick_off_moves", "kick", "place_ball", "catch", "first_action", "defence", "second_action",
    "play_step", "free_move", "push", "respond", "card_order", "boost", "reroll", "reroll_injury",
    "spot", "discard", "take_back", "ability-may", "ability-which", "ability-target",
    "ability-answer",
))  # fmt: skip
_STEPS: Final = Choices((
    "kind", "part", "option", "player", "partner", "receiver", "defender", "order", "card", "play",
    "boost", "square", "spot",
))  # fmt: skip
_ORDERS: Final = Choices(ORDERS)
_POSITIONS: Final = Choices(POSITIONS)
_STALLS: Final = Choices(("short", "walled_in", "in_goal"))
_STATS: Final = [
    "move_attack", "move_defence", "control", "control_try", "strength", "reflexes",
    "intelligence", "armour", "body",
]  # fmt: skip
_MINE: Final = [f"me.{position}." for position in POSITIONS]
_THEIRS: Final = [f"rival.{position}." for position in POSITIONS]
_PLANNED: Final = [f"planned.{position}." for position in POSITIONS]


def _place(owner: str, point: Point, grid: Grid | None, features: Features) -> None:
    at = NOWHERE if grid is None or point == NOWHERE else grid.turned(point)
    features.about(owner)
    features.flag("known", point != NOWHERE)
    features.number("x", at[0] / INCH)
    features.number("y", at[1] / INCH)


class TakkureEncoding(Encoding):
    def __init__(self, content: Content) -> None:
        parts, data = Parts(content), content.data
        super().__init__(parts.table)
        self._parts = parts
        self._teams = Choices(sorted(data["teams"]))
        self._cards = Choices(sorted(data["cards"]))
        self._plays = Choices(sorted(data["plays"]))
        self._skills = Choices(sorted(data["skills"]))
        self._part_names = [" ".join([part.kind, *part.args.values()]) for part in parts.table]
        self._part_choices = Choices(self._part_names)

    def steps(self, view: View, prompt: Prompt) -> Steps:
        assert isinstance(view.state, TakkureState)
        return build_action(Draft(self._parts, view.state, view.seat), prompt)

    def closest(self, step: Step, wanted: Action) -> int:
        assert isinstance(step, DraftStep)
        return closest_index(step, wanted)

    def observe(self, view: View, features: Features) -> None:
        state, me = view.state, max(view.seat, HOME)
        assert isinstance(state, TakkureState)
        grid = Grid(self._parts, state.pitch, me)
        features.one_of("prompt", view.prompt, _PROMPTS)
        features.number("half", state.half)
        features.number("level", state.level)
        features.number("tokens", state.tokens)
        features.number("asked.target", view.params.get("target", 0))
        features.number("asked.step", view.params.get("step", 0))
        features.flag("me.to_act", view.to_act == me)
        features.flag("me.attacker", state.attacker == me)
        features.flag("me.kicker", state.kicker == me)
        features.flag("play.laid", state.play != "")
        features.one_of("play", state.play, self._plays)
        features.counts("hand", state.teams[me].hand, self._cards)
        features.counts("plays", state.teams[me].plays, self._plays)
        self._observe_stalling(state, me, features)
        _place("ball.", state.ball_at(), grid, features)
        _place("template.", state.template, grid, features)
        for owner, back in (("declared.", 1), ("declared.turn.", 2)):
            known = len(state.declared) > back
            _place(owner, state.declared[-back] if known else NOWHERE, grid, features)
        asked = view.params.get("player")
        for owner, names, seat in (("me.", _MINE, me), ("rival.", _THEIRS, 1 - me)):
            features.about(owner)
            self._observe_team(state.teams[seat], features)
            for slot, player in enumerate(state.squad(seat)):
                _place(names[slot], player.at if player.on_pitch else NOWHERE, grid, features)
                features.flag("asked", player.id == asked)
                self._observe_player(state, player, features)

    def _observe_stalling(self, state: TakkureState, me: int, features: Features) -> None:
        """T44: whether the attack must gain ground, up to where, and why it would lose the ball."""
        applies = must_gain_ground(state)
        depth = gain_depth(state) if applies else None
        line = (
            0 if depth is None else state.pitch.depth(me, state.pitch.depth(state.attacker, depth))
        )
        features.flag("stalling.applies", applies)
        features.number("stalling.line", line / INCH)
        features.one_of("stalling.reason", (stall_of(state) if applies else "") or "", _STALLS)

    def _observe_team(self, team: Team, features: Features) -> None:
        features.one_of("id", team.club.id, self._teams)
        features.number("score", team.score)
        features.flag("time_active", team.time_active)
        features.number("pool", team.pool)
        features.number("hand", len(team.hand))
        features.number("deck", team.deck_size())
        features.counts("discards", team.discards, self._cards)
        features.counts("used", team.used, self._plays)

    def _observe_player(self, state: TakkureState, player: Player, features: Features) -> None:
        features.flag("carrier", state.holder == player.index)
        features.flag("active", state.active == player.index)
        features.flag("partner", player.index in state.partners)
        for place, value in enumerate(player.stats.values()):
            features.number(_STATS[place], value / INCH if place < 2 else float(value))
        features.number("down", player.down)
        features.number("bruises", player.bruises)
        features.number("fatigue", player.active_fatigue())
        features.number("inactive_fatigue", player.inactive_fatigue)
        features.number("tokens", player.tokens)
        features.number("activations", player.activations)
        features.flag("reached", player.reached)
        features.one_of("order", player.order, _ORDERS)
        features.counts("skill", list(player.profile.skills), self._skills)

    def observe_step(self, step: Step | None, features: Features) -> None:
        draft = step.draft if isinstance(step, DraftStep) else None
        grid, player = (draft.grid, draft.player) if draft else (None, None)
        chosen = [self._part_names[index] for index in draft.chosen] if draft else []
        features.about("step.")
        features.one_of("name", step.name if step else "", _STEPS)
        features.counts("chosen", chosen, self._part_choices)
        features.one_of("last", chosen[-1] if chosen else "", self._part_choices)
        features.one_of("player", player.profile.position if player else "", _POSITIONS)
        features.number("reach", draft.reach / INCH if draft else 0.0)
        _place("step.start.", draft.start if draft else NOWHERE, grid, features)
        for slot, owner in enumerate(_PLANNED):
            planned = draft.plan.places[4 * draft.seat + slot] if draft and draft.plan else NOWHERE
            _place(owner, planned, grid, features)
