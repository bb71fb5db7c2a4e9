"""One line for an action, with enough in it to tell it from the others on offer."""

from fractions import Fraction

from arbitro.core.abilities.advice import is_ability
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.language import Glossary, say
from arbitro.core.view import View
from arbitro.games.takkure.presentation.choice_types import TakkureChance
from arbitro.games.takkure.presentation.preview import preview
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.pitch.geometry import INCH


def place(point: list[int] | tuple[int, int]) -> str:
    return f"({point[0] / INCH:.1f}, {point[1] / INCH:.1f})"


def _heading(source: Json) -> str:
    """Where a move ends, or where a thing is put."""
    path = source.get("path") or [source.get("to")]
    return f" → {place(path[-1])}" if path[-1] else ""


def _order(language: str, order: Json, names: Glossary) -> str:
    params = {"player": order["player"], "do": order.get("do", "move")}
    return say(language, "takkure-text-order", params, names) + _heading(order)


def _label(view: View, action: Action, language: str, names: Glossary) -> str:
    args = action.args
    if is_ability(action.kind):
        return say(language, action.kind, {"piece": "", "card": "", "place": "", **args}, names)
    if action.is_a(actions.Orders):
        orders = [_order(language, order, names) for order in args["orders"]]
        return "; ".join(orders) or say(language, "takkure-preset", {"name": "stay"})
    if action.is_a(actions.SetUp):
        return "; ".join(
            f"{names['player'][who]} {place(at)}" for who, at in args["places"].items()
        )
    if action.is_a(actions.Catch) and not args["players"]:
        return say(language, "takkure-text-nobody")
    if action.is_a(actions.Move):
        params = {
            "player": args.get("player") or view.params["player"],
            "moves": bool(args["path"]),
        }
        return say(language, "takkure-text-move", params, names) + _heading(args)
    label = say(language, f"takkure-action-{action.kind}", args, names)
    if action.kind in ("template", "place_ball", "spot"):
        return f"{label} → {place(args['at'])}"
    return label + _heading(args)


def _percent(chance: TakkureChance) -> int:
    """Only what is certain or impossible rounds to 100 or to 0."""
    exact = Fraction(chance["fraction"])
    return int(100 * exact) if exact in (0, 1) else min(99, max(1, round(100 * exact)))


def describe(view: View, action: Action, language: str) -> str:
    """The action must be one of those offered, or one that the prompt has accepted."""
    names, args = view.setup.glossary(language), action.args
    parts = [_label(view, action, language, names)]
    if action.is_a(actions.Play) and args["players"]:
        parts.append(say(language, "takkure-text-with", {"players": args["players"]}, names))
    parts += [f"+ {names['card'][card]}" for card in args.get("cards", [])]
    if args.get("boost") and not action.is_a(actions.Boost):
        parts.append(say(language, "takkure-text-boost", {"count": args["boost"]}))
    if args.get("discards"):
        parts.append(say(language, "takkure-text-discarding", {"card": args["discards"]}, names))
    rolls = action.kind in v.SECOND_KINDS and action.kind in v.TESTS and view.default is not None
    odds = preview(view, action)["odds"] if rolls else None
    if odds is not None:
        parts.append(say(language, "takkure-text-chance", {"percent": _percent(odds["success"])}))
    return " · ".join(parts)
