"""Takkure, as the workshop sees it."""

from arbitro.core.authoring.links import Link
from arbitro.core.authoring.workshop import Workshop
from arbitro.games.takkure.content import columns, trials
from arbitro.games.takkure.presentation import printing

WORKSHOP = Workshop(
    columns.TERMS,
    columns.layouts,
    printing.faces,
    links=(
        Link("players", "team", "teams", belongs=True, essential=True),
        Link("players", "skills", "skills"),
        Link("cards", "team", "teams", belongs=True),
        Link("plays", "team", "teams", belongs=True),
    ),
    # A match names individual and collective cards alike.
    shared_ids=("cards", "plays"),
    checked_alone=("cards", "plays", "skills"),
    pattern_messages={"colour": "takkure-not-a-colour"},
    tried=dict.fromkeys(("cards", "plays", "skills", "teams"), trials.trial),
)
