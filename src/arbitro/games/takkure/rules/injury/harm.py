"""Falls, bruises and injuries (T41 to T43)."""

from typing import Final

from arbitro.core.abilities.running import fire, listens, offers, take
from arbitro.core.action import Action
from arbitro.core.flow import Choice, Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.dice.requests import InjuryRoll
from arbitro.games.takkure.rules.dice.rerolls import reroll_options, reroll_params
from arbitro.games.takkure.rules.dice.rolling import passes_test
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.injury.tables import GENERAL, LOSSES, SERIOUS, unfit, wounded
from arbitro.games.takkure.rules.moments import announce, occasion
from arbitro.games.takkure.rules.pitch.movement import scatter
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import amount_of
from arbitro.games.takkure.rules.vocabulary import Injury, Order, PromptKind, TestKind

MOST_FATIGUE: Final = 4


def knock_down(
    state: TakkureState, player: Player, hitter: Player | None, critical: bool, rule: str
) -> Flow[bool]:
    """He goes down and tests resistance (T42). A critical hit bruises him with no test.

    False if an ability keeps him on his feet.
    """
    if not (yield from fall(state, player, hitter, rule)):
        return False
    if critical or not (yield from passes_test(state, player, TestKind.RESISTANCE, hitter)):
        yield from take_bruise(state, player, hitter)
    return True


def fall(state: TakkureState, player: Player, hitter: Player | None, rule: str) -> Flow[bool]:
    watched = listens(state, table.WOULD_FALL)
    if watched and (yield from announce(state, table.WOULD_FALL, player, "", hitter)):
        return False
    player.down += 1 if hitter is None else 1 + amount_of(state, hitter, table.PIN)
    state.emit(events.Fell, rule, player=player.id)
    if listens(state, table.FALLS):
        yield from announce(state, table.FALLS, player, "", hitter)
    return True


def take_bruise(state: TakkureState, player: Player, hitter: Player | None) -> Flow[None]:
    if not (yield from announce(state, table.WOULD_BE_BRUISED, player, "", hitter)):
        yield from _bruise(state, player, hitter)
        if player.bruises >= player.stats.body:
            yield from injure(state, player, "T42")


def _bruise(state: TakkureState, player: Player, hitter: Player | None) -> Flow[None]:
    player.bruises += 1
    state.emit(
        events.Bruised, "T42", player=player.id, bruises=player.bruises, body=player.stats.body
    )
    yield from announce(state, table.BRUISED, player, "", hitter)


def exhausted(player: Player) -> bool:
    """T41: a fourth token injures."""
    tokens = player.fatigue + player.inactive_fatigue
    return tokens > 0 and player.on_pitch and player.all_fatigue() >= MOST_FATIGUE


def check_fatigue(state: TakkureState) -> Flow[None]:
    """A fourth token that is taken in the middle of a roll waits for the action's end."""
    for player in state.players:
        if exhausted(player):
            yield from injure(state, player, "T41")


def leave_pitch(state: TakkureState, player: Player) -> bool:
    """Until the next kick-off. True if he had the ball, which is left where he stood."""
    held = state.holder == player.index
    if held:
        state.holder = v.NONE
        state.ball = player.at
    player.on_pitch = False
    player.injured = True
    player.order = Order.NONE
    player.down = 0
    return held


def injure(state: TakkureState, player: Player, rule: str) -> Flow[None]:
    """T43."""
    held = leave_pitch(state, player)
    player.bruises = player.fatigue = player.inactive_fatigue = 0
    state.emit(events.Injured, rule, seat=player.seat, player=player.id)
    injury = yield from _consult_table(state, player, False)
    if injury is Injury.SERIOUS:
        injury = yield from _consult_table(state, player, True)
    if injury is Injury.SCARE:
        gain_fatigue(state, player, "T43")
        injury = yield from _after_scare(state, player)
    yield from _suffer(state, player, injury)
    if held:
        yield from scatter(state, player.at)
    yield from announce(state, table.INJURED, player)


def _after_scare(state: TakkureState, player: Player) -> Flow[Injury]:
    """The general table again, until it gives no 12. If abilities make it one, it counts as 11."""
    while True:
        about = yield from _roll_on_table(state, player, False)
        if injury_of(about) is not Injury.SERIOUS:
            yield from fire(state, table.INJURY_ROLLED, player.index, about)
            return GENERAL[min(about.faces[0], D12 - 1) - 1]


def _consult_table(state: TakkureState, player: Player, serious: bool) -> Flow[Injury]:
    about = yield from _roll_on_table(state, player, serious)
    yield from fire(state, table.INJURY_ROLLED, player.index, about)
    return injury_of(about)


def _roll_on_table(state: TakkureState, player: Player, serious: bool) -> Flow[Occasion]:
    about = occasion(player, "serious" if serious else "general")
    yield from roll_injury(state, about)
    uses = offers(state, table.INJURY_ROLLED, player.index, about, True)
    if uses:
        options = reroll_options(uses)
        params = {"player": player.id, "injury": injury_of(about), **reroll_params(uses)}
        action: Action = yield Choice(player.seat, PromptKind.REROLL_INJURY, "T43", options, params)
        if not action.is_a(actions.Keep):
            yield from take(uses[options.index(action) - 1])
    return about


def injury_of(about: Occasion) -> Injury:
    return (SERIOUS if about.name == "serious" else GENERAL)[about.faces[0] - 1]


def roll_injury(state: TakkureState, about: Occasion) -> Flow[None]:
    player = state.players[about.subject]
    about.faces = yield InjuryRoll(player, about.name == "serious")
    state.emit(
        events.InjuryRoll,
        "T43",
        seat=player.seat,
        sides=D12,
        dice=list(about.faces),
        player=player.id,
        injury=injury_of(about),
    )


def _suffer(state: TakkureState, player: Player, injury: Injury) -> Flow[None]:
    if injury is Injury.TIRED:
        gain_fatigue(state, player, "T43")
        yield from _bruise(state, player, None)
    elif injury in LOSSES:
        player.stats = wounded(player.stats, injury)
    if injury is Injury.CARRIED_OFF or unfit(player.stats):
        player.out = True
        state.emit(events.Out, "T43", player=player.id)
    else:
        state.emit(events.WillReturn, "T43", player=player.id)
