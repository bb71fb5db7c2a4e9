"""Line-ups and cards, before the match and at half-time (T10, T15, T19).

Each secret answer ends its step, so a view never has to guess one among its inputs.
"""

from itertools import product
from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HIDDEN, HOME
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow, Input, Prompt
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import read_cards, read_ids, read_players
from arbitro.games.takkure.rules.cards.piles import discard, draw
from arbitro.games.takkure.rules.content import Club, Profile
from arbitro.games.takkure.rules.injury.fatigue import remove_fatigue
from arbitro.games.takkure.rules.kickoff.kick import begin_kick_off
from arbitro.games.takkure.rules.match.clock import start_second_half
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import POSITIONS, Phase, Position, PromptKind

_MOST_LINE_UPS: Final = 32


def line_up_of(club: Club, ids: list[str]) -> list[Profile] | None:
    """T10: one player of the roster for each position, in the order of the positions."""
    chosen = [profile for profile in club.roster if profile.id in ids]
    chosen.sort(key=lambda profile: profile.slot)
    complete = len(ids) == 4 and [profile.position for profile in chosen] == list(Position)
    return chosen if complete else None


def field_players(state: TakkureState, seat: int, profiles: list[Profile]) -> None:
    for profile in profiles:
        player = Player(seat, profile)
        state.players[player.index] = player
    state.equip()


class LineUp(Prompt):
    __slots__ = ("club",)

    def __init__(self, state: TakkureState, seat: int) -> None:
        super().__init__(seat, PromptKind.LINE_UP, "T10")
        self.club = state.teams[seat].club

    def find_options(self) -> list[Action]:
        choices = [[p.id for p in self.club.for_position(position)] for position in POSITIONS]
        options: list[Action] = []
        for ids in product(*choices):
            options.append(Action.of(actions.LineUp, profiles=list(ids)))
            if len(options) == _MOST_LINE_UPS:
                break
        return options

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.LineUp):
            return super().accept(action)
        profiles = line_up_of(self.club, read_ids(action, "profiles"))
        if profiles is None:
            raise IllegalActionError("takkure-bad-line-up", "T10")
        return Action.of(actions.LineUp, profiles=[profile.id for profile in profiles])


def line_up(state: TakkureState) -> Flow[None]:
    seat = state.turn
    team = state.teams[seat]
    if not team.picked:
        action: Action = yield LineUp(state, seat)
        field_players(
            state,
            seat,
            [state.rules.profiles[name] for name in action.read(actions.LineUp)["profiles"]],
        )
        team.picked = True
    state.turn = 1 - seat
    if seat == AWAY:
        state.phase = Phase.DEAL
    state.emit(events.LinedUp, "T10", seat=seat, players=[p.id for p in state.squad(seat)])


def deal(state: TakkureState) -> Flow[None]:
    """T15, T19: one card, until both hands hold four or the decks run out."""
    for seat in (HOME, AWAY):
        team = state.teams[seat]
        if len(team.hand) < min(v.HAND_SIZE, len(team.unseen())):
            yield from draw(state, seat, "T15")
            return
    if state.half == 1:
        state.phase = Phase.PLAYS
        state.turn = HOME
    else:
        begin_kick_off(state, state.kicker)


class ChoosePlays(Prompt):
    """Four collective cards. At half-time, also the discards and the fatigue tokens to remove."""

    __slots__ = ("count", "state")

    def __init__(self, state: TakkureState, seat: int, half_time: bool) -> None:
        super().__init__(
            seat,
            PromptKind.HALF_TIME if half_time else PromptKind.PLAYS,
            "T19" if half_time else "T15",
        )
        self.state = state
        self.count = min(v.PLAYS_CHOSEN, len(state.teams[seat].club.plays))

    def _action(self, plays: list[str], discards: list[str], inactive: list[str]) -> Action:
        if self.kind == PromptKind.PLAYS:
            return Action.of(actions.Plays, plays=sorted(plays))
        return Action.of(
            actions.HalfTime, plays=sorted(plays), discards=discards, inactive=inactive
        )

    def find_options(self) -> list[Action]:
        team = self.state.teams[self.seat]
        every = team.club.plays
        turns = [(every[start:] + every[:start])[: self.count] for start in range(len(every))]
        choices = [team.plays] if team.plays else []
        for plays in turns[:8] or [[]]:
            if sorted(plays) not in choices:
                choices.append(sorted(plays))
        options = [self._action(plays, [], []) for plays in choices]
        if self.kind == PromptKind.HALF_TIME and team.hand:
            options.append(self._action(choices[0], list(team.hand), []))
        return options

    def forced(self) -> Action | None:
        return super().forced() if self.kind == PromptKind.PLAYS else None

    def private(self) -> bool:
        return self.kind == PromptKind.HALF_TIME

    def seen_by_others(self, answer: Input) -> Input:
        return Action(self.kind, plays=[HIDDEN] * self.count)

    def accept(self, action: Action) -> Action:
        if action.kind != self.kind:
            return super().accept(action)
        team = self.state.teams[self.seat]
        plays = read_ids(action, "plays")
        if len(plays) != self.count or any(play not in team.club.plays for play in plays):
            raise IllegalActionError("takkure-bad-plays", self.rule, count=self.count)
        discards = read_cards(self.state, self.seat, action, "discards", self.rule)
        inactive = read_players(self.state, self.seat, action, "inactive")
        return self._action(plays, discards, [player.id for player in inactive])


def _take_plays(state: TakkureState, seat: int, plays: list[str], rule: str) -> None:
    team = state.teams[seat]
    team.plays = list(plays)
    team.shown = []
    team.used = []
    state.turn = 1 - seat
    state.emit(events.ChosePlays, rule, seat=seat, plays=list(plays))


def choose_plays(state: TakkureState) -> Flow[None]:
    seat = state.turn
    action: Action = yield ChoosePlays(state, seat, False)
    _take_plays(state, seat, action.read(actions.Plays)["plays"], "T15")
    if seat == AWAY:
        state.phase = Phase.COIN


def half_time(state: TakkureState) -> Flow[None]:
    """T19. Each player sheds an active token, unless his coach names him under `inactive`."""
    seat = state.turn
    action: Action = yield ChoosePlays(state, seat, True)
    chosen = action.read(actions.HalfTime)
    for player in state.squad(seat):
        remove_fatigue(state, player, player.id not in chosen["inactive"], "T19")
    for card in chosen["discards"]:
        discard(state, seat, card)
        state.emit(events.Discarded, "T19", seat=seat, card=card)
    _take_plays(state, seat, chosen["plays"], "T19")
    if seat == AWAY:
        start_second_half(state)
        state.phase = Phase.DEAL
