"""What the ability language asks of Kumite."""

from typing import Any

from arbitro.core.abilities.state import Host, Moment
from arbitro.core.abilities.tree import Entry
from arbitro.core.abilities.words import CARD, PIECE
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules.grid import square_name
from arbitro.games.kumite.rules.playing import may_answer_with
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.techniques import answer_with


def all_squares(size: int) -> list[str]:
    return [square_name(x, y) for x in range(size) for y in range(size)]


class KumiteHost(Host):
    def seat(self, state: Any, piece: int) -> int:
        return piece

    def name(self, state: Any, piece: int) -> str:
        return SEAT_NAMES[piece]

    def find(self, state: Any, sort: str, name: str) -> int | str | None:
        bout: Bout = state
        if sort == PIECE:
            return SEAT_NAMES.index(name) if name in SEAT_NAMES else None
        known = bout.library.cards if sort == CARD else all_squares(bout.rules.mat_size)
        return name if name in known else None

    def label(self, state: Any, name: str, language: str) -> str:
        bout: Bout = state
        if name in SEAT_NAMES:
            sides = (bout.home.profile.id, bout.away.profile.id)
            return bout.library.seat_names(sides, language)[SEAT_NAMES.index(name)]
        card = bout.library.data["cards"].get(name)
        return name if card is None else str(card["name"][language])

    def may_hold(self, state: Any, seat: int, card: Entry) -> bool:
        bout: Bout = state
        fighter = bout.fighter(seat)
        copies = fighter.deck_list.count(card.id)
        return len(fighter.hand) > 0 and copies > fighter.discards.count(card.id)

    def holds(self, state: Any, seat: int, card: Entry) -> bool:
        bout: Bout = state
        return card.id in bout.fighter(seat).hand

    def players(self, state: Any, seat: int, card: Entry) -> list[int]:
        bout: Bout = state
        able = may_answer_with(bout, bout.fighter(seat), bout.library.cards[card.id])
        return [seat] if able else []

    def respond(self, state: Any, piece: int, card: Entry, moment: Moment) -> Flow[None]:
        bout: Bout = state
        return answer_with(bout, bout.fighter(piece), bout.library.cards[card.id], moment)
