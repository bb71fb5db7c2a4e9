"""Which step comes next, and guessing what a seat cannot see."""

from typing import Final

from arbitro.core.abilities.events import AbilityRespond
from arbitro.core.abilities.running import fire
from arbitro.core.abilities.state import NO_PIECE
from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN
from arbitro.core.flow import Flow, Input
from arbitro.core.rng import Rng
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import PLAIN
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation import sequence
from arbitro.games.takkure.rules.aftermath import aftermath, at_ease
from arbitro.games.takkure.rules.arguments import find_player
from arbitro.games.takkure.rules.cards.piles import change_hand
from arbitro.games.takkure.rules.kickoff import kick
from arbitro.games.takkure.rules.match import preparation
from arbitro.games.takkure.rules.match.clock import keep_playing
from arbitro.games.takkure.rules.state import TakkureState, less
from arbitro.games.takkure.rules.vocabulary import NONE, Owed, Phase

_STEPS: Final = {
    Phase.LINE_UP: preparation.line_up,
    Phase.DEAL: preparation.deal,
    Phase.PLAYS: preparation.choose_plays,
    Phase.COIN: kick.toss_coin,
    Phase.CHOOSE_KICKER: kick.choose_kicker,
    Phase.SET_UP: kick.set_up,
    Phase.TEMPLATE: kick.aim,
    Phase.KICK_OFF_MOVES: kick.kick_off_moves,
    Phase.KICK: kick.kick,
    Phase.FIRST_ACTION: sequence.declare_first,
    Phase.DEFENCE: sequence.defend,
    Phase.SECOND_ACTION: sequence.act,
    Phase.HALF_TIME: preparation.half_time,
}
_BETWEEN_ACTIVATIONS: Final = {
    Owed.KICK_OFF: table.KICK_OFF,
    Owed.TOKENS_DRAWN: table.TOKENS_DRAWN,
    Owed.TURNOVER: table.TURNOVER,
}


def step(state: TakkureState) -> Flow[None]:
    return _owed(state) if state.owed else _STEPS[state.phase](state)


def _owed(state: TakkureState) -> Flow[None]:
    (owed, seat), state.owed = state.owed[0], state.owed[1:]
    trigger = _BETWEEN_ACTIVATIONS.get(owed)
    if trigger is None:
        yield from change_hand(state, owed, seat)
    elif state.phase is Phase.FIRST_ACTION and (owed is not Owed.TURNOVER or state.holder != NONE):
        subject = state.holder if owed is Owed.TURNOVER else NO_PIECE
        yield from at_ease(state, fire(state, trigger, subject, PLAIN))
        yield from aftermath(state)
        keep_playing(state)


def fill_in(state: TakkureState, inputs: list[Input], rng: Rng) -> list[Input]:
    """Put a guess in place of each hidden card, with those played since the checkpoint first."""
    for seat, team in enumerate(state.teams):
        if HIDDEN in team.hand:
            hand = [card for card in team.hand if card != HIDDEN]
            for card in less(_cards_played(state, inputs, seat), hand):
                if card in less(team.unseen(), hand) and len(hand) < len(team.hand):
                    hand.append(card)
            team.hand = _topped_up(hand, team.unseen(), len(team.hand), rng)
    inputs = [_with_play(state, answer, rng) for answer in inputs]
    if state.play == HIDDEN:
        state.play = _guess_play(state, len(state.partners), rng)
    for seat, team in enumerate(state.teams):
        if HIDDEN in team.plays:
            known = [play for play in team.plays if play != HIDDEN]
            if seat == state.attacker:
                known = sorted({*known, *_plays_laid(state, inputs)})
            team.plays = _topped_up(known, team.club.plays, len(team.plays), rng)
    return inputs


def _topped_up(known: list[str], possible: list[str], count: int, rng: Rng) -> list[str]:
    rest = less(possible, known)
    return sorted(known + [rng.take(rest) for _ in range(count - len(known))])


def _cards_played(state: TakkureState, inputs: list[Input], seat: int) -> list[str]:
    """Those that left the seat's hand. Any that may have been taken back first come last."""
    played: list[str] = []
    recalled: list[str] = []
    for answer in inputs:
        if not isinstance(answer, Action):
            continue
        args = answer.args
        if answer.is_a(actions.Recall) or answer.is_a(actions.TakeBack):
            recalled.append(args["card"])
        elif answer.is_a(actions.Card) or answer.is_a(AbilityRespond):
            player = find_player(state, args.get("player") or args["piece"])
            if player is not None and player.seat == seat:
                played.append(args["card"])
        elif answer.is_a(actions.Discard):
            played += [args["card"]] if args["seat"] == seat else []
        elif seat == state.attacker:
            played += actions.rolled(answer).get("cards", [])
    certain = less(played, recalled)
    return certain + less(played, certain)


def _plays_laid(state: TakkureState, inputs: list[Input]) -> list[str]:
    laid = [state.play] if state.play else []
    for answer in inputs:
        if isinstance(answer, Action) and answer.is_a(actions.Play):
            laid.append(answer.read(actions.Play)["play"])
    return laid


def _with_play(state: TakkureState, answer: Input, rng: Rng) -> Input:
    if isinstance(answer, Action) and answer.is_a(actions.Play):
        laid = answer.read(actions.Play)
        if laid["play"] == HIDDEN:
            play = _guess_play(state, len(laid["players"]), rng)
            return Action.of(actions.Play, play=play, players=laid["players"], path=laid["path"])
    return answer


def _guess_play(state: TakkureState, partners: int, rng: Rng) -> str:
    """A face-down play: one that is not used up, and that needs as many partners as were named."""
    team = state.teams[state.attacker]
    possible = team.club.plays if HIDDEN in team.plays else team.plays
    plays = state.rules.plays
    return rng.choice([p for p in possible if p not in team.used and plays[p].partners == partners])
