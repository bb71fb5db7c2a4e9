"""Kumite, as the workshop sees it."""

from arbitro.core.authoring.links import Link
from arbitro.core.authoring.workshop import Workshop
from arbitro.games.kumite.content import columns, trials
from arbitro.games.kumite.content.deck_lists import KumiteDecks
from arbitro.games.kumite.presentation import printing

WORKSHOP = Workshop(
    columns.TERMS,
    columns.layouts,
    printing.faces,
    print_style=printing.STYLE,
    links=(
        Link("fighters", "deck", "cards"),
        Link("fighters", "arts", "arts"),
        Link("fighters", "traits", "traits"),
        Link("decks", "cards", "cards"),
        Link("decks", "fighter", "fighters", belongs=True, alternative_to="deck"),
    ),
    checked_alone=("cards", "traits"),
    pattern_messages={
        "zone": "kumite-not-a-zone",
        "home_start": "kumite-not-a-square",
        "away_start": "kumite-not-a-square",
    },
    decks=KumiteDecks(),
    tried={"cards": trials.of_card, "fighters": trials.of_fighter, "traits": trials.of_trait},
)
