"""Content in words. A card's text is made from its effects, so the two cannot disagree."""

from functools import cache

from arbitro.core.basics import Json
from arbitro.core.language import Glossary, say
from arbitro.games.kumite.presentation import board
from arbitro.games.kumite.rules.content import Card, Library
from arbitro.games.kumite.rules.grid import DIRECTIONS
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, COLOURS, CONDITIONS, TYPES


def catalogue(library: Library, language: str) -> Json:
    data = library.data

    def named(section: str) -> list[tuple[str, Json, Json]]:
        return [
            (key, entry, {"id": key, "name": entry["name"][language]})
            for key, entry in data[section].items()
        ]

    return {
        "sides": [head | _side(data, entry, language) for _, entry, head in named("fighters")],
        "cards": [
            head | _card(library.cards[key], entry, language) for key, entry, head in named("cards")
        ],
        "arts": [head | _art(entry, language) for _, entry, head in named("arts")],
        "mats": [head | _mat(entry, data["rules"], language) for _, entry, head in named("mats")],
        "agreed_mat": library.rules.agreed_mat,
        "deck_size": DECK_SIZE,
        "most_copies": MOST_COPIES,
    }


def _side(data: Json, entry: Json, language: str) -> Json:
    arts = [data["arts"][art] for art in entry["arts"]]
    return {
        "blurb": entry["blurb"][language],
        "pools": {name: entry[name] for name in ATTRIBUTES},
        "stamina": entry["stamina"],
        "arts": list(entry["arts"]),
        "favoured": list(dict.fromkeys(name for art in arts for name in art["favours"])),
        "disfavoured": list(dict.fromkeys(name for art in arts for name in art["disfavours"])),
        "deck": {card: copies for card, copies in entry["deck"].items() if copies},
    }


def _card(card: Card, entry: Json, language: str) -> Json:
    return {
        "type": entry["type"],
        "type_name": _vocabulary(language)["type"][entry["type"]],
        "role": "attack" if card.is_attack else "defence" if card.is_defence else "neutral",
        "cost": card.cost,
        "opportunities": sorted(set(entry["opportunities"])),
        "impact": card.impact,
        "keywords": list(entry["keywords"]),
        "keyword_names": [say(language, f"kumite-keyword-{word}") for word in entry["keywords"]],
        "zone": [
            {"right": right, "ahead": ahead, "colour": COLOURS[colour]}
            for right, ahead, colour in card.cells
        ],
        "text": card_text(entry, language),
    }


def card_text(entry: Json, language: str) -> list[str]:
    """A sentence for its needs, and one for each run of effects that fire together."""
    needs = _vocabulary(language)["need"]

    def joined(parts: list[str]) -> str:
        if len(parts) == 1:
            return parts[0]
        return say(language, "kumite-text-and", {"first": ", ".join(parts[:-1]), "last": parts[-1]})

    text = []
    if entry["needs"]:
        conditions = joined([needs[name] for name in entry["needs"]])
        text.append(say(language, "kumite-text-needs", {"conditions": conditions}))
    runs: list[tuple[str, list[str], list[str]]] = []
    for effect in sorted(entry["effects"], key=lambda effect: effect["trigger"] != "play"):
        amount, moment = effect["amount"], (effect["trigger"], effect["conditions"])
        params = {"amount": abs(amount), "sign": "+" if amount > 0 else "−"}
        if not runs or runs[-1][:2] != moment:
            runs.append((*moment, []))
        runs[-1][2].append(say(language, f"kumite-does-{effect['effect']}", params))
    for trigger, conditions_met, phrases in runs:
        when = joined([needs[name] for name in conditions_met]) if conditions_met else ""
        code = f"kumite-text-{trigger}-if" if when else f"kumite-text-{trigger}"
        sentence = say(language, code, {"conditions": when, "effects": joined(phrases)})
        text.append(sentence[0].upper() + sentence[1:])
    return text


def _art(entry: Json, language: str) -> Json:
    words = _vocabulary(language)
    names = {"list": {**words["type"], **words["attribute"]}}
    verbs = ("favours", "disfavours")
    return {verb: list(entry[verb]) for verb in verbs} | {
        "text": [
            say(language, f"kumite-text-{verb}", {"list": entry[verb]}, names)
            for verb in verbs
            if entry[verb]
        ]
    }


def _mat(entry: Json, rules: Json, language: str) -> Json:
    edge = "exit" if entry["exit_loses"] else entry["edge"]
    codes = [f"kumite-text-{edge}"]
    codes += [f"kumite-text-{key}" for key in ("movement", "sand", "home_advantage") if entry[key]]
    movement = entry["movement"]
    params = {**rules, "amount": abs(movement), "sign": "+" if movement > 0 else "−"}
    return {
        "rolls": list(entry["rolls"]),
        **{key: entry[key] for key in ("edge", "sand", "exit_loses", "home_advantage")},
        "text": [say(language, code, params) for code in codes],
    }


@cache
def _vocabulary(language: str) -> dict[str, dict[str, str]]:
    def words(prefix: str, names: list[str]) -> dict[str, str]:
        return {name: say(language, f"kumite-{prefix}-{name}") for name in names}

    return {
        "type": words("type", TYPES),
        "attribute": words("attribute", ATTRIBUTES),
        "roll": words("attribute", ATTRIBUTES),
        "need": words("need", CONDITIONS),
        "condition": words("condition", list(board.CONDITIONS)),
        "colour": words("colour", COLOURS[1:]),
        "direction": words("direction", DIRECTIONS),
        "facing": words("direction", DIRECTIONS),
    }


def glossary(library: Library, sides: tuple[str, str], language: str) -> Glossary:
    def names(section: str) -> dict[str, str]:
        return {key: entry["name"][language] for key, entry in library.data[section].items()}

    fighters = names("fighters")
    seats = {str(seat): fighters[side] for seat, side in enumerate(sides)}
    if seats["0"] == seats["1"]:
        seats = {seat: f"{name} ({int(seat) + 1})" for seat, name in seats.items()}
    return {
        **_vocabulary(language),
        "seat": seats,
        "fighter": fighters,
        "card": names("cards"),
        "mat": names("mats"),
        "art": names("arts"),
    }
