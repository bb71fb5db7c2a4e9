"""An offered action as one line for the terminal: its cost, its odds and its card's text."""

from collections import Counter

from arbitro.core.action import Action
from arbitro.core.language import say
from arbitro.core.view import View
from arbitro.games.kumite.presentation.controls import bout_of
from arbitro.games.kumite.presentation.preview import preview
from arbitro.games.kumite.presentation.texts import texts
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.vocabulary import PromptKind


def describe(view: View, action: Action, line: str, language: str) -> str:
    """`line` is the action's own wording."""
    names, library = view.setup.glossary(language), bout_of(view).library
    outlook = preview(view, action)
    costs = {"ap": outlook["ap"], "mp": outlook["mp"]}
    notes = [say(language, f"kumite-describe-{key}", costs) for key in costs if costs[key]]
    for odds in outlook["odds"][:1]:
        role = "defence" if view.prompt == PromptKind.DEFEND else "attack"
        role = "opposed" if odds["against"] == "opposed" else role
        percent, damage = round(100 * odds["hit"]["value"]), round(odds["mean_damage"], 1)
        notes.append(
            say(language, f"kumite-describe-{role}", {"percent": percent, "damage": damage})
        )
    if notes:
        line += f" ({'; '.join(notes)})"
    if "card" in action.args:
        entry = library.data["cards"][action["card"]]
        text = [say(language, f"kumite-keyword-{word}") + "." for word in entry["keywords"]]
        text += texts(library, language)["sentences"][f"cards.{action['card']}"]
        line += f": {' '.join(text)}" if text else ""
    if action.is_a(actions.ChooseDeck):
        first = Counter(library.decks[view.setup.sides[view.seat]])
        deck = Counter(library.decks[action.read(actions.ChooseDeck)["deck"]])
        if deck != first:
            more, fewer = (list(part.elements()) for part in (deck - first, first - deck))
            changes = {"more_card": more, "fewer_card": fewer}
            line += f" ({say(language, 'kumite-describe-deck', changes, names)})"
    return line
