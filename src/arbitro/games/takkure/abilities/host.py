"""Takkure's answers to the ability runtime."""

from typing import Any, Final

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.state import Host, Moment
from arbitro.core.abilities.tree import Entry
from arbitro.core.abilities.words import PIECE
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities.occasion import PLAIN, Occasion
from arbitro.games.takkure.abilities.table import NO_SKILLS
from arbitro.games.takkure.rules.activation.suggestions import nearest_first
from arbitro.games.takkure.rules.arguments import find_player
from arbitro.games.takkure.rules.cards.individual import declare, may_play_cards, resolve_card
from arbitro.games.takkure.rules.state import TakkureState

INNATE: Final = "innate"
TEAM: Final = "team"


class TakkureHost(Host):
    """A piece is a player's index. An entry's tag is its kind of skill, or `TEAM`."""

    def __init__(self, names: dict[str, dict[str, str]]) -> None:
        self.names = names
        """Each profile's name in each language."""

    def seat(self, state: Any, piece: int) -> int:
        return piece // 4

    def name(self, state: Any, piece: int) -> str:
        match: TakkureState = state
        return match.players[piece].id

    def find(self, state: Any, sort: str, name: str) -> int | str | None:
        player = find_player(state, name) if sort == PIECE else None
        return None if player is None else player.index

    def label(self, state: Any, name: str, language: str) -> str:
        player = find_player(state, name)
        return name if player is None else self.names[player.profile.id][language]

    def works(self, state: Any, piece: int, entry: Entry, about: Any) -> bool:
        """T41, T43. Off the pitch, he has his abilities only for what befalls him."""
        match: TakkureState = state
        occasion: Occasion = PLAIN if about is None else about
        player, his = match.players[piece], occasion.subject == piece
        if not player.stats.has_skills or not (player.on_pitch or his):
            return False
        if entry.tag == TEAM:
            return True
        if (player.active_fatigue() > 0 or (his and occasion.tiring)) and entry.tag != INNATE:
            return False
        return not _lost_skills(match, piece)

    def may_hold(self, state: Any, seat: int, card: Entry) -> bool:
        match: TakkureState = state
        return match.teams[seat].may_hold(card.id)

    def holds(self, state: Any, seat: int, card: Entry) -> bool:
        match: TakkureState = state
        return card.id in match.teams[seat].hand

    def players(self, state: Any, seat: int, card: Entry) -> list[int]:
        """If it makes no difference who plays it, only the one nearest to the ball is offered."""
        match: TakkureState = state
        side = nearest_first(match.side(seat), match.ball_at())
        able = [player.index for player in side if may_play_cards(match, player)]
        return able if card.key in match.rules.personal else able[:1]

    def respond(self, state: Any, piece: int, card: Entry, moment: Moment) -> Flow[None]:
        match: TakkureState = state
        player, played = match.players[piece], match.rules.cards[card.id]
        declare(match, player, played)
        yield from resolve_card(match, player, played, moment)


def _lost_skills(state: TakkureState, piece: int) -> bool:
    """The skill that takes skills away is not itself taken away, or the question would not end."""
    if state.asking_skills:
        return False
    state.asking_skills = True
    lost = total(state, NO_SKILLS, piece, PLAIN) > 0
    state.asking_skills = False
    return lost
