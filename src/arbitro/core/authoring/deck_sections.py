"""The headings that divide a deck list into the deck itself and cards that are set aside."""

import re

from arbitro.core.authoring.problems import folded

# All are matched against folded text: lower case, with no accents or punctuation.
_ASIDE = (
    "side ?boards?|side ?decks?|maybe ?boards?|extra ?decks?|wish ?lists?|considering|reserves?"
    "|banquillos?|reservas?|suplentes|descartadas|mazo (?:lateral|secundario|auxiliar|extra)"
)
_ASIDE_WHEN_ALONE = (
    "side|sb|maybe|maybes|extras?|spares?|bench|cuts?|out|left out|removed|unused|not in deck"
    "|not used|set aside|swaps?|substitutes?|alternates?|alternatives?|options|optional|ideas"
    "|candidates|tokens?|to buy|to try|to test|companion|banda|banco|lateral|fuera|fuera mazo"
    "|descartes?|quizas?|tal vez|posibles|dudas?|dudosas|cambios|recambios?|repuestos?|sustitutas"
    "|alternativas?|opciones|opcionales|candidatas|sobrantes|apartadas|aparte|sin usar|fichas"
    "|(?:por|para) (?:probar|comprar)"
)
_DECK = "deck|deck ?list|main|main ?deck|main ?board|(?:mazo|baraja)(?: principal)?|principal|lista"
_FILLER = r"\b(?:x?\d+x?|cards?|cartas?|my|mis?|the|el|las?|del?)\b"
_QUALIFIED = r"\b(?:no|without|with|and|sin|con|y)\b"
_LONGEST = 80


def _words(text: str) -> str:
    return " ".join(re.sub(_FILLER, "", folded(text[:_LONGEST])).split())


def means_aside(text: str) -> bool:
    """Whether a whole heading is a word such as `Sideboard`."""
    return bool(re.fullmatch(f"{_ASIDE}|{_ASIDE_WHEN_ALONE}", _words(text)))


def marks_aside(remark: str) -> bool:
    """For a comment or a remark, where `extra` or `reserva PA` may mean anything."""
    parts = re.split(r"[()\[\]{},;]", remark[:_LONGEST])
    mark = rf"(?:{_ASIDE}|side|sb|maybe)(?: (?:vs|against|for|contra|para) .*)?"
    return any(re.fullmatch(mark, _words(part)) for part in parts)


def mentions_aside(text: str) -> bool:
    """`Plan B (sideboard)` does, but not `Side kicks` or `Deck with sideboard`."""
    unqualified = re.split(_QUALIFIED, _words(text))[0]
    return means_aside(text) or bool(re.search(rf"\b(?:{_ASIDE})\b", unqualified))


def means_deck(text: str) -> bool:
    return bool(re.fullmatch(_DECK, _words(text)))
