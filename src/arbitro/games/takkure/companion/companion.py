"""Takkure's companion, as the server sees it."""

from collections.abc import Mapping
from itertools import groupby

from arbitro.core.abilities.state import Library
from arbitro.core.basics import Json
from arbitro.core.companion.blind import Unseen
from arbitro.core.companion.companion import Companion
from arbitro.core.companion.screen import TableLayout, Words, capital, signed
from arbitro.core.rules import Content
from arbitro.games.takkure.companion import flow, lookup, players
from arbitro.games.takkure.companion.layout import layout
from arbitro.games.takkure.companion.run import TakkureRun, line_up
from arbitro.games.takkure.rules.activation.contests import PASS_MODIFIERS, RECEPTION_MODIFIERS
from arbitro.games.takkure.rules.injury.tables import GENERAL, SERIOUS
from arbitro.games.takkure.rules.match.preparation import field_players
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Injury, Phase, Position

_UNSEEN = """
    carrier opponent receiver partner nearest around
    carries own_half rival_half has_order ball_loose distance distance_to_ball distance_to_line
    inches_run passes cards_in_hand cards_in_deck cards_discarded cards_played
    move push place swap annul_order put_ball scatter contest_ball take_ball
    discard_cards draw rival_draws discard rival_discards see_hand take_back regain_plays
"""


class TakkureCompanion(Companion[TakkureState]):
    run = TakkureRun
    unseen = Unseen(
        frozenset(_UNSEEN.split()),
        lambda state: [player.index for player in state.players if player.on_pitch],
        single=("chosen", "carrier", "receiver", "partner", "nearest"),
        others=("mates", "nearest"),
    )
    taps = {
        "field": flow.field,
        "begin": flow.begin,
        "kicker": flow.first_kicker,
        "activate": flow.activate,
        "draw": flow.draw,
        "try": flow.score,
        "restart": flow.restart,
        "half": flow.next_half,
        "fall": players.fall,
        "fall-bruised": players.fall_bruised,
        "bruise": players.bruise,
        "rise": players.rise,
        "rest": players.rest,
        "tire": players.tire,
        "injure": players.injure,
        "use": players.use,
        "pay": players.pay,
        "card": players.play_card,
        "hold": players.hold_card,
        "roll": lookup.roll,
        "player": players.count_player,
        "team": players.count_team,
        "clock": players.count_clock,
        "time": players.turn_time,
        "attacker": players.set_attacker,
        "status": players.set_status,
        "injury": players.set_injury,
        "add-injury": players.add_injury,
    }
    reworded = {
        "takkure-activated": "takkure-table-activated",
        "takkure-try": "takkure-table-scored",
        "takkure-kick-off": "takkure-table-kicked-off",
        "takkure-scattered": "takkure-table-scattered",
        "takkure-cleared": "",
        "takkure-stall-warning": "",
    }

    def library(self, content: Content) -> Library:
        library: Library = content.built.library
        return library

    def change_side(self, state: TakkureState, sides: tuple[str, str], seat: int) -> TakkureState:
        fresh = self.start(sides)
        field_players(fresh, 1 - seat, [player.profile for player in state.squad(1 - seat)])
        return fresh

    def store(self, state: TakkureState) -> Json:
        line_up(state)
        return super().store(state)

    def setting_up(self, state: TakkureState) -> bool:
        return state.phase is Phase.LINE_UP

    def layout(
        self, state: TakkureState, notes: Json, picks: Mapping[str, str], say: Words
    ) -> TableLayout:
        return layout(state, notes, picks, self.blindfold, say)

    def first_to_score(self, event: Json) -> int | None:
        return int(event["params"]["seat"]) if event["code"] == "takkure-try" else None

    def reference(self, say: Words) -> Json:
        def rows(injuries: tuple[Injury, ...]) -> list[tuple[list[int], str]]:
            return [
                ([face for face, _ in faces], capital(say.names["injury"][injury]))
                for injury, faces in groupby(enumerate(injuries, 1), lambda row: row[1])
            ]

        rules, text = self.printed.built, self.blindfold.text
        bands = enumerate(zip(PASS_MODIFIERS, RECEPTION_MODIFIERS, strict=True))
        return {
            "general": rows(GENERAL),
            "serious": rows(SERIOUS),
            "bands": [
                (say("takkure-modifier-band", band=band), signed(passing), signed(receiving))
                for band, (passing, receiving) in bands
            ],
            "skills": [
                (say.names["position"][position], text(say, *rules.skills[skill].abilities))
                for position in Position
                for skill in self.printed.data["rules"][f"{position}_skills"]
            ],
            "teams": [
                (team["name"][say.language], text(say, *rules.clubs[key].ability.abilities))
                for key, team in self.printed.data["teams"].items()
                if rules.clubs[key].ability.abilities
            ],
        }


COMPANION = TakkureCompanion
