"""Content in words. A card's text is made from its effects, so the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from arbitro.core.basics import Json
from arbitro.core.language import Glossary, say
from arbitro.games.kumite.presentation import board
from arbitro.games.kumite.presentation.types import (
    KumiteArtEntry,
    KumiteCardEntry,
    KumiteCatalogue,
    KumiteMatEntry,
    KumiteSideEntry,
)
from arbitro.games.kumite.rules.content import Card, Library, Mat
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES
from arbitro.games.kumite.rules.vocabulary import (
    ATTRIBUTES,
    CONDITIONS,
    DIRECTIONS,
    CardType,
    Colour,
)


def catalogue(library: Library, language: str) -> KumiteCatalogue:
    data, deck_names = library.data, _deck_names(library, language)
    return {
        "sides": [_side(library, key, language) for key in library.profiles],
        "cards": [_card(card, data["cards"][key], language) for key, card in library.cards.items()],
        "decks": [
            {
                "id": deck,
                "name": deck_names[deck],
                "fighter": profile.id,
                "cards": dict(Counter(library.decks[deck])),
            }
            for profile in library.profiles.values()
            for deck in profile.decks
        ],
        "arts": [_art(key, entry, language) for key, entry in data["arts"].items()],
        "mats": [_mat(library, mat, language) for mat in library.mats.values()],
        "agreed_mat": library.rules.agreed_mat,
        "deck_size": DECK_SIZE,
        "most_copies": MOST_COPIES,
    }


def _names(library: Library, section: str, language: str) -> dict[str, str]:
    return {key: entry["name"][language] for key, entry in library.data[section].items()}


def _deck_names(library: Library, language: str) -> dict[str, str]:
    first = dict.fromkeys(library.profiles, say(language, "kumite-first-deck"))
    return first | _names(library, "decks", language)


def _side(library: Library, key: str, language: str) -> KumiteSideEntry:
    entry = library.data["fighters"][key]
    arts = [library.data["arts"][art] for art in entry["arts"]]
    return {
        "id": key,
        "name": entry["name"][language],
        "blurb": entry["blurb"][language],
        "pools": dict(library.profiles[key].pools),
        "stamina": entry["stamina"],
        "arts": list(entry["arts"]),
        "favoured": list(dict.fromkeys(name for art in arts for name in art["favours"])),
        "disfavoured": list(dict.fromkeys(name for art in arts for name in art["disfavours"])),
        "deck": {card: copies for card, copies in entry["deck"].items() if copies},
    }


def _card(card: Card, entry: Json, language: str) -> KumiteCardEntry:
    return {
        "id": card.id,
        "name": entry["name"][language],
        "type": card.type,
        "type_name": _vocabulary(language)["type"][card.type],
        "role": "attack" if card.is_attack else "defence" if card.is_defence else "neutral",
        "cost": card.cost,
        "opportunities": sorted(set(entry["opportunities"])),
        "impact": card.impact,
        "keywords": list(entry["keywords"]),
        "keyword_names": [say(language, f"kumite-keyword-{word}") for word in entry["keywords"]],
        "zone": [
            {"right": right, "ahead": ahead, "colour": colour}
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


def _art(key: str, entry: Json, language: str) -> KumiteArtEntry:
    words = _vocabulary(language)
    names = {"list": {**words["type"], **words["attribute"]}}
    return {
        "id": key,
        "name": entry["name"][language],
        "favours": list(entry["favours"]),
        "disfavours": list(entry["disfavours"]),
        "text": [
            say(language, f"kumite-text-{verb}", {"list": entry[verb]}, names)
            for verb in ("favours", "disfavours")
            if entry[verb]
        ],
    }


def _mat(library: Library, mat: Mat, language: str) -> KumiteMatEntry:
    entry = library.data["mats"][mat.id]
    topics = ["exit" if mat.exit_loses else mat.edge]
    topics += [key for key in ("movement", "sand", "home_advantage") if entry[key]]
    sign = "+" if mat.movement > 0 else "−"
    params = {**library.data["rules"], "amount": abs(mat.movement), "sign": sign}
    return {
        "id": mat.id,
        "name": entry["name"][language],
        "rolls": list(mat.rolls),
        "edge": mat.edge,
        "sand": mat.sand,
        "exit_loses": mat.exit_loses,
        "home_advantage": mat.home_advantage,
        "text": [say(language, f"kumite-text-{topic}", params) for topic in topics],
    }


@cache
def _vocabulary(language: str) -> dict[str, dict[str, str]]:
    def words(prefix: str, names: Iterable[str]) -> dict[str, str]:
        return {str(name): say(language, f"kumite-{prefix}-{name}") for name in names}

    return {
        "type": words("type", CardType),
        "attribute": words("attribute", ATTRIBUTES),
        "roll": words("attribute", ATTRIBUTES),
        "need": words("need", CONDITIONS),
        "condition": words("condition", list(board.CONDITIONS)),
        "colour": words("colour", Colour),
        "direction": words("direction", DIRECTIONS),
        "facing": words("direction", DIRECTIONS),
    }


def glossary(library: Library, sides: tuple[str, str], language: str) -> Glossary:
    fighters = _names(library, "fighters", language)
    seats = {str(seat): fighters[side] for seat, side in enumerate(sides)}
    if seats["0"] == seats["1"]:
        seats = {seat: f"{name} ({int(seat) + 1})" for seat, name in seats.items()}
    return {
        **_vocabulary(language),
        "seat": seats,
        "fighter": fighters,
        "card": _names(library, "cards", language),
        "deck": _deck_names(library, language),
        "mat": _names(library, "mats", language),
        "art": _names(library, "arts", language),
    }
