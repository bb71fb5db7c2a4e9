"""A plan in a line: where it goes, what it plays, and the exact odds of that."""

from typing import Any

from arbitro.core.abilities.advice import is_ability
from arbitro.core.action import Action
from arbitro.core.game import Game
from arbitro.core.language import say
from arbitro.core.reviewer import Plan, steps
from arbitro.core.view import View
from arbitro.games.kumite.presentation.controls import bout_of
from arbitro.games.kumite.presentation.preview import preview
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.grid import eastward, northward, square_name
from arbitro.games.kumite.rules.vocabulary import Direction, PromptKind


def square_after(view: View, step: Action) -> tuple[int, int]:
    fighter, direction = bout_of(view).fighter(view.seat), Direction(step["direction"])
    return fighter.x + eastward(direction), fighter.y + northward(direction)


def describe(game: Game[Any, Any], view: View, plan: Plan, language: str) -> str:
    names = view.setup.glossary(language)
    parts: list[str] = []
    walking = False
    for seen, action in steps(view, plan):
        if action.is_a(actions.Step):
            square = square_name(*square_after(seen, action))
            parts[len(parts) - walking :] = [say(language, "kumite-review-go", {"square": square})]
        else:
            blanks = {"piece": "", "card": "", "place": ""} if is_ability(action.kind) else {}
            line = say(
                language, game.message_id("action", action.kind), blanks | action.args, names
            )
            parts.append(line + _odds(seen, action, language))
        walking = action.is_a(actions.Step)
    return " → ".join(parts)


def _odds(view: View, action: Action, language: str) -> str:
    for odds in preview(view, action)["odds"][:1]:
        role = "defence" if view.prompt == PromptKind.DEFEND else "attack"
        params = {
            "role": "opposed" if odds["against"] == "opposed" else role,
            "percent": round(100 * odds["hit"]["value"]),
            "damage": round(odds["mean_damage"], 1),
        }
        return f" ({say(language, 'kumite-review-odds', params)})"
    return ""
