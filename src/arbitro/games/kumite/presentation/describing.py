"""An offered action as one line for the terminal: its cost, its odds and its card's text."""

from arbitro.core.action import Action
from arbitro.core.language import say
from arbitro.core.view import View
from arbitro.games.kumite.presentation.catalogue import card_text
from arbitro.games.kumite.presentation.controls import bout_of
from arbitro.games.kumite.presentation.preview import preview


def describe(view: View, action: Action, language: str) -> str:
    line = say(language, f"kumite-action-{action.kind}", action.args, view.setup.glossary(language))
    outlook = preview(view, action)
    notes = [
        say(language, f"kumite-describe-{key}", outlook) for key in ("ap", "mp") if outlook[key]
    ]
    for odds in outlook["odds"][:1]:
        role = "defence" if view.prompt == "defend" else "attack"
        role = "opposed" if odds["against"] == "opposed" else role
        percent, damage = round(100 * odds["hit"]["value"]), round(odds["mean_damage"], 1)
        notes.append(
            say(language, f"kumite-describe-{role}", {"percent": percent, "damage": damage})
        )
    if notes:
        line += f" ({'; '.join(notes)})"
    if "card" in action.args:
        entry = bout_of(view).library.data["cards"][action["card"]]
        text = [say(language, f"kumite-keyword-{word}") + "." for word in entry["keywords"]]
        text += card_text(entry, language)
        line += f": {' '.join(text)}" if text else ""
    return line
