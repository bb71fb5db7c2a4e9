"""Both hands throughout a match."""

from functools import partial

from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES, Glossary, say
from arbitro.review.models import HeldCards, in_each_language
from arbitro.review.timeline import Timeline


def _worded(hand: Json, glossaries: dict[str, Glossary], language: str) -> str:
    names = glossaries[language]
    piles = [", ".join(names[kind][card] for card in cards) for kind, cards in hand.items()]
    return " · ".join(filter(None, piles)) or say(language, "review-no-cards")


def hands_of(timeline: Timeline) -> list[HeldCards]:
    """Each change of a hand, in order."""
    glossaries = {language: timeline.setup.glossary(language) for language in LANGUAGES}
    return [
        HeldCards(
            seat=path[-1],
            event=count,
            text=in_each_language(partial(_worded, dict(hand), glossaries)),
        )
        for count, event in enumerate(timeline.events, 1)
        for path, hand in event.changes or []
    ]
