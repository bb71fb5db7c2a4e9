"""Content in words."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.language import Glossary, say
from arbitro.games.kumite.presentation import board
from arbitro.games.kumite.presentation.texts import texts
from arbitro.games.kumite.presentation.types import (
    KumiteArtEntry,
    KumiteCardEntry,
    KumiteCatalogue,
    KumiteMatEntry,
    KumiteSideEntry,
    KumiteTraitEntry,
)
from arbitro.games.kumite.rules.content import Card, Library, Mat
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES
from arbitro.games.kumite.rules.vocabulary import (
    ATTRIBUTES,
    DIRECTIONS,
    CardType,
    Colour,
)


def catalogue(library: Library, language: str) -> KumiteCatalogue:
    data, deck_names = library.data, _deck_names(library, language)
    return {
        "sides": [_side(library, key, language) for key in library.profiles],
        "cards": [_card(library, card, language) for card in library.cards.values()],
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
        "traits": [_trait(library, key, language) for key in data["traits"]],
        "mats": [describe_mat(library, mat, language) for mat in library.mats.values()],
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
        "traits": list(entry["traits"]),
        "favoured": list(dict.fromkeys(name for art in arts for name in art["favours"])),
        "disfavoured": list(dict.fromkeys(name for art in arts for name in art["disfavours"])),
        "deck": {card: copies for card, copies in entry["deck"].items() if copies},
    }


def _card(library: Library, card: Card, language: str) -> KumiteCardEntry:
    entry = library.data["cards"][card.id]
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
        "text": texts(library, language)["sentences"][card.entry.key],
        "settled": card.entry.settled,
    }


def _trait(library: Library, key: str, language: str) -> KumiteTraitEntry:
    return {
        "id": key,
        "name": library.data["traits"][key]["name"][language],
        "text": texts(library, language)["sentences"][f"traits.{key}"],
        "settled": library.abilities.entries[f"traits.{key}"].settled,
    }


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


def describe_mat(library: Library, mat: Mat, language: str) -> KumiteMatEntry:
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
        "condition": words("condition", list(board.CONDITIONS)),
        "colour": words("colour", Colour),
        "direction": words("direction", DIRECTIONS),
        "facing": words("direction", DIRECTIONS),
    }


def glossary(library: Library, sides: tuple[str, str], language: str) -> Glossary:
    seats = library.seat_names(sides, language)
    return {
        **_vocabulary(language),
        **texts(library, language)["names"],
        "seat": {str(seat): name for seat, name in enumerate(seats)},
        "piece": dict(zip(SEAT_NAMES, seats, strict=True)),
        "fighter": _names(library, "fighters", language),
        "card": _names(library, "cards", language),
        "deck": _deck_names(library, language),
        "mat": _names(library, "mats", language),
        "art": _names(library, "arts", language),
    }
