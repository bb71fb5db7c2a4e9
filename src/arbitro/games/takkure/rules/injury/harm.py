"""Falls, bruises and injuries (T41 to T43)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Choice, Flow
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.dice.requests import InjuryRoll
from arbitro.games.takkure.rules.dice.rolling import passes_test
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.injury.tables import GENERAL, LOSSES, SERIOUS, unfit, wounded
from arbitro.games.takkure.rules.pitch.movement import scatter
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of, amount_of
from arbitro.games.takkure.rules.teams.tokens import REROLL_COST, gain_tokens, pool_for, spend
from arbitro.games.takkure.rules.vocabulary import (
    Ability,
    Injury,
    Order,
    PromptKind,
    TestKind,
    TokenUse,
)

MOST_FATIGUE: Final = 4


def knock_down(
    state: TakkureState, player: Player, hitter: Player | None, critical: bool, rule: str
) -> Flow[None]:
    """He goes down and tests resistance (T42). A critical hit bruises him with no test."""
    player.down += 1 if hitter is None else 1 + amount_of(state, hitter, v.PIN)
    state.emit(events.Fell, rule, player=player.id)
    if critical or not (yield from passes_test(state, player, TestKind.RESISTANCE, hitter)):
        _bruise(state, player)
        if player.bruises >= player.stats.body:
            yield from injure(state, player, "T42")


def _bruise(state: TakkureState, player: Player) -> None:
    player.bruises += 1
    state.emit(
        events.Bruised, "T42", player=player.id, bruises=player.bruises, body=player.stats.body
    )
    if ability_of(state, player) is Ability.GRIT:
        gain_tokens(state, player, 1)


def check_fatigue(state: TakkureState) -> Flow[None]:
    """T41: a fourth token injures. One taken in the middle of a roll waits for the action's end."""
    for player in state.players:
        if (
            player.on_pitch
            and player.all_fatigue() >= MOST_FATIGUE
            and player.fatigue + player.inactive_fatigue
        ):
            yield from injure(state, player, "T41")


def injure(state: TakkureState, player: Player, rule: str) -> Flow[None]:
    """T43."""
    held = state.holder == player.index
    if held:
        state.holder = v.NONE
        state.ball = player.at
    player.on_pitch = False
    player.injured = True
    player.order = Order.NONE
    player.down = player.bruises = player.fatigue = player.inactive_fatigue = 0
    state.emit(events.Injured, rule, seat=player.seat, player=player.id)
    injury = yield from _consult_table(state, player, False)
    if injury is Injury.SERIOUS:
        injury = yield from _consult_table(state, player, True)
    if injury is Injury.SCARE:
        gain_fatigue(state, player, "T43")
        while injury in (Injury.SCARE, Injury.SERIOUS):
            injury = yield from _consult_table(state, player, False)
    _suffer(state, player, injury)
    if held:
        yield from scatter(state, player.at)


def _consult_table(state: TakkureState, player: Player, serious: bool) -> Flow[Injury]:
    """The pool may reroll this die like any other (T13), but never the general table's 12."""
    injury = yield from _roll_injury(state, player, serious)
    if injury is not Injury.SERIOUS and pool_for(state, player) >= REROLL_COST:
        options = [Action.of(actions.Keep), Action.of(actions.Reroll)]
        params = {"player": player.id, "injury": injury}
        action: Action = yield Choice(player.seat, PromptKind.REROLL_INJURY, "T13", options, params)
        if action.is_a(actions.Reroll):
            spend(state, player, REROLL_COST, TokenUse.REROLL)
            injury = yield from _roll_injury(state, player, serious)
    return injury


def _roll_injury(state: TakkureState, player: Player, serious: bool) -> Flow[Injury]:
    seat = player.seat
    faces: list[int] = yield InjuryRoll(player, serious)
    injury = SERIOUS[faces[0] - 1] if serious else GENERAL[faces[0] - 1]
    state.emit(
        events.InjuryRoll,
        "T43",
        seat=seat,
        sides=D12,
        dice=list(faces),
        player=player.id,
        injury=injury,
    )
    return injury


def _suffer(state: TakkureState, player: Player, injury: Injury) -> None:
    if injury is Injury.TIRED:
        gain_fatigue(state, player, "T43")
        _bruise(state, player)
    elif injury in LOSSES:
        player.stats = wounded(player.stats, injury)
    if injury is Injury.CARRIED_OFF or unfit(player.stats):
        player.out = True
        state.emit(events.Out, "T43", player=player.id)
    else:
        state.emit(events.WillReturn, "T43", player=player.id)
