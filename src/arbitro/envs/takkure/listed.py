"""Choosing among the options that the engine lists, one part after another."""

from typing import Final

from arbitro.core.action import Action
from arbitro.envs.takkure.draft import Asking, Draft
from arbitro.games.takkure.rules.arguments import find_player

_SORTS: Final = {"card": "card", "use": "use", "profiles": "profile"}
_PLAYERS: Final = ("player", "players", "piece")


def parts_of(draft: Draft, action: Action) -> list[int]:
    """Its kind, the arguments that have indexes, and `done`."""
    parts = [draft.parts.index("kind", action.kind)]
    for name, value in action.args.items():
        if name in ("at", "to"):
            square, spot = draft.grid.square_and_spot((value[0], value[1]))
            parts += [square, spot]
            continue
        for item in value if isinstance(value, list) else [value]:
            if name in _SORTS:
                parts.append(draft.parts.index(_SORTS[name], item))
            elif name in _PLAYERS and (player := find_player(draft.state, item)) is not None:
                parts.append(draft.index_of(player))
    return [*parts, draft.parts.done]


def listed_action(draft: Draft, options: list[Action]) -> Asking[Action]:
    """The kind has been chosen. Options with the same parts go by number, in the engine's order."""
    left = [(option, parts_of(draft, option)) for option in options]
    while len(left) > 1 and draft.chosen[-1] != draft.parts.done:
        depth = len(draft.chosen)
        index = yield from draft.ask("part", list(dict.fromkeys([row[1][depth] for row in left])))
        left = [row for row in left if row[1][depth] == index]
    draft.tied = [row[0] for row in left]
    number = yield from draft.ask_number("option", len(left) - 1)
    return draft.tied[number]
