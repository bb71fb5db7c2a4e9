"""The index that leads nearest to a given action."""

from typing import Any

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.envs.takkure.draft import Draft, DraftStep
from arbitro.envs.takkure.listed import parts_of
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import player_named, points_of
from arbitro.games.takkure.rules.pitch.geometry import Point, within

_SAME_PLACE = 500


def closest_index(step: DraftStep, wanted: Action) -> int:
    draft, args = step.draft, wanted.args
    parts = draft.parts
    if draft.plan is not None and draft.player is not None:
        args = next((one for one in args["orders"] if one["player"] == draft.player.id), {})
    meant: list[int]
    match step.name:
        case "kind":
            meant = [parts.index("kind", wanted.kind)]
        case "part":
            meant = parts_of(draft, wanted)[len(draft.chosen) :][:1]
        case "option":
            meant = [parts.first_number + n for n, one in enumerate(draft.tied) if one == wanted]
        case "boost":
            meant = [parts.first_number + args.get("boost", 0)]
        case "order":
            meant = [parts.index("order", args.get("do", "move"))]
        case "player" | "receiver" | "partner" | "defender":
            names = _given(args, ("player", "receiver", "players", "inactive"))
            names += [order["player"] for order in args.get("orders", [])]
            meant = [draft.index_of(player_named(draft.state, name)) for name in names]
        case "card" | "play":
            names = _given(args, (step.name, f"{step.name}s"))
            names += args.get("discards", []) if step.name == "card" else []
            meant = [parts.index(step.name, name) for name in names]
            meant = meant[len([index for index in draft.chosen if index in meant]) :]
        case _:
            meant = _place(step, args)
    return next((index for index in [*meant, parts.done] if index in step.legal), step.legal[0])


def _given(args: Json, keys: tuple[str, ...]) -> list[str]:
    values: list[Any] = [args[key] for key in keys if key in args]
    return [name for value in values for name in (value if isinstance(value, list) else [value])]


def _place(step: DraftStep, args: Json) -> list[int]:
    draft = step.draft
    path = points_of([args["to"]] if "to" in args else args.get("path", []))
    if draft.plan is None:
        # A longer way round the bases is found again from its end.
        goals = (path if len(path) <= 2 else path[-1:])[draft.legs :]
        return list(draft.grid.square_and_spot(goals[0])) if goals else []
    if not path:
        return [draft.parts.stay]
    if draft.parts.done in step.legal and _is_way_into_contact(draft, args["do"], path[-1]):
        return []
    return list(draft.grid.square_and_spot(path[-1]))


def _is_way_into_contact(draft: Draft, order: str, end: Point) -> bool:
    assert draft.plan is not None
    assert draft.player is not None
    way = draft.plan.way_to(draft.player, v.ORDERS[order])
    return way is not None and within(way[-1], end, _SAME_PLACE)
