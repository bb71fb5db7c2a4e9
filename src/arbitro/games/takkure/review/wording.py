"""An action in a line, as a coach would say it: with inches gained, and no coordinates."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.view import View
from arbitro.games.takkure.presentation import describing
from arbitro.games.takkure.presentation.preview import preview
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import path_in, player_named
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import Player, TakkureState

_ON_THE_PITCH = ("set_up", "template", "place_ball", "spot", "push")
"""Actions that only the board can tell apart."""


def mover(view: View, source: Json) -> Player | None:
    """The player of an action or of an order."""
    state = view.state
    assert isinstance(state, TakkureState)
    if "play" in source:
        return state.carrier()
    name = source.get("player") or view.params.get("player")
    return player_named(state, name) if name else None


def _run(view: View, action: Action, language: str) -> str:
    state, player = view.state, mover(view, action.args)
    assert isinstance(state, TakkureState)
    assert player is not None
    x, y = [player.at, *path_in(action)][-1]
    gain, across = state.pitch.depth(player.seat, x) - state.depth(player), abs(y - player.at[1])
    way = "forward" if gain > 0 else "back"
    if max(abs(gain), across) < INCH // 2:
        way = "still"
    elif abs(gain) < across // 2:
        way, gain = "across", across
    params = {"player": player.id, "way": way, "inches": max(1, round(abs(gain) / INCH))}
    return say(language, "takkure-review-run", params, view.setup.glossary(language))


def _orders(view: View, action: Action, language: str) -> str:
    names = view.setup.glossary(language)
    stops = {
        each["player"]: round(100 * each["figure"]["chance"]["value"])
        for each in preview(view, action)["challenges"]
        if "figure" in each
    }
    lines = [
        say(language, "takkure-text-order", {"do": "move", **order}, names)
        + (
            f" ({say(language, 'takkure-review-stops', {'percent': stops[order['player']]})})"
            if order["player"] in stops
            else ""
        )
        for order in action["orders"]
    ]
    return "; ".join(lines) or say(language, "takkure-review-no-orders")


def describe(view: View, action: Action, language: str) -> str:
    if action.kind in _ON_THE_PITCH:
        return say(language, f"takkure-action-{action.kind}")
    if action.is_a(actions.Orders):
        return _orders(view, action, language)
    if action.is_a(actions.Move):
        return _run(view, action, language)
    if action.is_a(actions.Play):
        still = Action(action.kind, **{**action.args, "path": []})
        return f"{describing.describe(view, still, language)} · {_run(view, action, language)}"
    return describing.describe(view, action, language)
