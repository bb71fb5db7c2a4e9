"""Kumite's fighters, decks and techniques, in print."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from arbitro.core.authoring.decks import Deck
from arbitro.core.authoring.faces import Face, Picture, Selection
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.rules import Content
from arbitro.games.kumite.content.columns import TERMS
from arbitro.games.kumite.content.deck_lists import KumiteDecks

STYLE = Path(__file__).with_name("printing.css")

_TECHNIQUE = Path(__file__).with_name("printing.html")
_COLOURS = {"attack": "#a8291c", "defence": "#1d5aa8", "neutral": "#55606a"}
_FIGHTER = "#12594f"
_LARGEST_SQUARE = 7.0
_WIDEST_ZONE = 33.0
_LONG_TEXT = 240


def faces(content: Content, language: str, chosen: Selection) -> list[Face]:
    """A fighter comes with enough cards to build any one of his decks, and a list of each."""
    catalogue = content.game.catalogue(content.built, language)
    arts = {art["id"]: art for art in catalogue["arts"]}
    every_deck = KumiteDecks().decks(content.data)
    traits = {trait["id"]: trait for trait in catalogue["traits"]}
    made: list[Face] = []
    needed: Counter[str] = Counter(chosen.deck)
    for side in catalogue["sides"]:
        if side["id"] != chosen.side and (chosen.side or chosen.deck):
            continue
        made.append(_fighter(side, arts, traits, language))
        decks = [] if chosen.deck else [deck for deck in every_deck if deck.side == side["id"]]
        if len(decks) > 1:
            made += [_deck_list(deck, side, catalogue["cards"], language) for deck in decks]
        for deck in decks:
            needed |= Counter(deck.cards)
    for card in catalogue["cards"]:
        made += [_card(card, language)] * (needed[card["id"]] if chosen.side or chosen.deck else 1)
    return made


def _fighter(side: Json, arts: Json, traits: Json, language: str) -> Face:
    pools = [(TERMS.word(language, "column", name), pool) for name, pool in side["pools"].items()]
    known = [arts[art] for art in side["arts"]] + [traits[trait] for trait in side["traits"]]
    paragraphs = [(f"{each['name']}.", " ".join(each["text"])) for each in known]
    return Face(
        "fighters",
        side["id"],
        side["name"],
        say(language, "kumite-print-fighter", {"stamina": side["stamina"]}),
        _FIGHTER,
        [*paragraphs, ("", side["blurb"])] if side["blurb"] else paragraphs,
        figures=[pools[:3], pools[3:]],
    )


def _deck_list(deck: Deck, side: Json, cards: list[Json], language: str) -> Face:
    by_copies: dict[int, list[str]] = {}
    for card in cards:
        if copies := deck.cards.get(card["id"]):
            by_copies.setdefault(copies, []).append(card["name"])
    return Face(
        "fighters" if deck.first else "decks",
        deck.id,
        say(language, "kumite-print-first-deck") if deck.first else deck.name[language],
        say(language, "kumite-print-deck", {"fighter": side["name"]}),
        _FIGHTER,
        [(f"{n}×", ", ".join(sorted(by_copies[n]))) for n in sorted(by_copies, reverse=True)],
    )


def _card(card: Json, language: str) -> Face:
    paragraphs = [("", sentence) for sentence in card["text"]]
    if card["keyword_names"]:
        paragraphs.insert(0, (" · ".join(card["keyword_names"]), ""))
    height = 21 if sum(len(lead + text) for lead, text in paragraphs) > _LONG_TEXT else 31
    values = {
        "card": card,
        "zone": _zone(card["zone"], height - 2) if card["zone"] else None,
        "labels": {key: TERMS.word(language, "column", key) for key in ("opportunities", "impact")},
    }
    return Face(
        "cards",
        card["id"],
        card["name"],
        card["type_name"],
        _COLOURS[card["role"]],
        paragraphs,
        say(language, "kumite-print-cost", {"cost": card["cost"]}),
        picture=Picture(_TECHNIQUE, values, height)
        if card["zone"] or card["opportunities"]
        else None,
    )


def _zone(cells: list[Json], room: float) -> Mapping[str, object]:
    """Rows of squares from front to back, and the side of a square in millimetres."""
    half = max(1, *(abs(cell["right"]) for cell in cells))
    front = max(1, *(cell["ahead"] for cell in cells))
    back = min(0, *(cell["ahead"] for cell in cells))
    squares = {(cell["right"], cell["ahead"]): cell["colour"] for cell in cells} | {(0, 0): "user"}
    rows = [
        [squares.get((right, ahead), "blank") for right in range(-half, half + 1)]
        for ahead in range(front, back - 1, -1)
    ]
    side = min(_LARGEST_SQUARE, room / len(rows), _WIDEST_ZONE / len(rows[0]))
    return {"rows": rows, "side": side}
