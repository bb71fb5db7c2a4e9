"""Kumite's companion, as the server sees it."""

from collections.abc import Mapping
from itertools import groupby

from arbitro.core.abilities.state import Library
from arbitro.core.basics import Json
from arbitro.core.companion.blind import Unseen
from arbitro.core.companion.companion import Companion
from arbitro.core.companion.screen import TableLayout, Words
from arbitro.core.rules import Content
from arbitro.games.kumite.companion import taps
from arbitro.games.kumite.companion.layout import layout
from arbitro.games.kumite.companion.run import KumiteRun, clear_zones, tidy
from arbitro.games.kumite.presentation.catalogue import describe_mat
from arbitro.games.kumite.rules.damage import INJURIES, unsavable
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Phase

_UNSEEN = """
    free_squares discards at_edge turned_away in_zone distance room_to_edge squares_moved
    cards_in_hand cards_in_deck cards_discarded
    advance retreat put swap face spin turn_freely
    draw pay_cards discard discard_at_random show_hand discard_seen search_deck take_back
    shuffle_back
"""


class KumiteCompanion(Companion[Bout]):
    run = KumiteRun
    unseen = Unseen(frozenset(_UNSEEN.split()), lambda bout: [0, 1], fleeting=("cards",))
    taps = {
        "begin": taps.begin,
        "agree": taps.agree_mat,
        "first": taps.first,
        "points": taps.points,
        "end-turn": taps.end_turn,
        "next": taps.next_round,
        "hit": taps.hit,
        "play": taps.play,
        "hold": taps.hold_card,
        "basic": taps.basic,
        "use": taps.use,
        "step": taps.step,
        "edge": taps.edge,
        "hurt": taps.hurt,
        "down": taps.down,
        "held": taps.held,
        "give": taps.give,
        "mark": taps.mark,
        "count": taps.count,
        "round": taps.count_round,
        "mat": taps.change_mat,
    }
    reworded = {
        "kumite-pushed": "kumite-table-pushed",
        "kumite-attacked": "kumite-played",
        "kumite-defended": "kumite-played",
        "kumite-faced": "",
        "kumite-rolled": "",
        "kumite-resisted": "",
        "kumite-turn-began": "",
        "kumite-turn-ended": "",
    }

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        clear_zones(self.content.built)

    def library(self, content: Content) -> Library:
        library: Library = content.built.abilities
        return library

    def store(self, state: Bout) -> Json:
        tidy(state)
        return super().store(state)

    def setting_up(self, state: Bout) -> bool:
        return state.phase is Phase.MAT

    def layout(self, state: Bout, notes: Json, picks: Mapping[str, str], say: Words) -> TableLayout:
        return layout(state, self.printed.built, self.blindfold, say)

    def first_to_score(self, event: Json) -> int | None:
        hurt = event["code"] == "kumite-resisted"
        return 1 - int(event["params"]["seat"]) if hurt else None

    def reference(self, say: Words) -> Json:
        library = self.printed.built
        mats = [mat for mat in library.mats.values() if mat.rolls]
        rolled = {total for mat in mats for total in mat.rolls}
        return {
            "injuries": [
                (list(totals), say("kumite-table-injury", injury=injury), injury)
                for injury, totals in groupby(INJURIES, INJURIES.__getitem__)
            ],
            "unsavable": [
                (list(impacts), damage) for damage, impacts in groupby(range(1, 8), unsavable)
            ],
            "mats": [
                (sorted(mat.rolls), describe_mat(library, mat, say.language))
                for mat in sorted(mats, key=lambda mat: min(mat.rolls))
            ],
            "free": [total for total in INJURIES if total not in rolled],
        }


COMPANION = KumiteCompanion
