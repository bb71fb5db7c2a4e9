"""Tackles and steals, and the active player's dice against them (T4, T26, T27, T35)."""

from arbitro.core.abilities.running import listens
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.activation.contests import (
    ball_on_ground,
    steals_on_ground,
    tackles_on,
)
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE, combined, compare, won
from arbitro.games.takkure.rules.dice.rolling import passes_test, roll
from arbitro.games.takkure.rules.dice.scrums import tell_annulled
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.injury.harm import knock_down
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, on_ring, within
from arbitro.games.takkure.rules.pitch.movement import give_ball, trail_of
from arbitro.games.takkure.rules.pitch.placing import slide
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Order, TestKind, Verdict


def stay_up(state: TakkureState, tackler: Player) -> Flow[None]:
    """T27: a tackler who fails must keep his feet."""
    if not (yield from passes_test(state, tackler, TestKind.STAY_UP)):
        yield from knock_down(state, tackler, None, False, "T27")


def fall_short(state: TakkureState) -> Flow[None]:
    """T27: a tackle that does not reach is a failure."""
    for player in state.players:
        if player.order is Order.TACKLE and not player.reached:
            player.order = Order.NONE
            state.emit(events.TackleShort, "T27", player=player.id)
            yield from stay_up(state, player)


def land_tackle(state: TakkureState, tackle: PlayerTest) -> Flow[None]:
    """T27. The carrier goes down where his move ended, and the tackler is put touching him."""
    tackler, carrier, pitch = tackle.player, state.players[state.holder], state.pitch
    if not within(tackler.at, carrier.at, pitch.base + CONTACT):
        wanted = on_ring(carrier.at, tackler.at, pitch.base)
        bases = state.bases(tackler.index)
        tackler.trail = [
            tackler.at,
            slide(carrier.at, pitch.base, wanted, 0, pitch.radius, bases, pitch),
        ]
        tackler.at = tackler.trail[1]
        state.emit(events.ClosedIn, "T27", **trail_of(tackler))
    # T4: once the active player is down, what remains is annulled. So are tackles on any carrier.
    for player in state.players:
        if player.order is Order.TACKLE or (
            player.order is Order.STEAL and carrier.index == state.active
        ):
            player.order = Order.NONE
    critical = tackle.rank == CRITICAL
    state.emit(
        events.Tackled,
        "T27",
        seat=tackler.seat,
        player=tackler.id,
        rival_player=carrier.id,
        critical=critical,
        at=list(carrier.at),
    )
    yield from announce(state, table.WINS, tackler, TestKind.TACKLE, carrier)
    yield from knock_down(state, carrier, tackler, critical, "T27")


def rival_wins(state: TakkureState, rival: PlayerTest) -> Flow[None]:
    if rival.kind is TestKind.TACKLE:
        yield from land_tackle(state, rival)
        return
    for player in state.players:
        if player.order is not Order.PRESS:
            player.order = Order.NONE
    robbed = state.carrier()
    give_ball(state, rival.player)
    state.emit(events.Stole, "T26", seat=rival.player.seat, player=rival.player.id)
    yield from announce(state, table.WINS, rival.player, TestKind.STEAL, robbed)


def tackle_unopposed(state: TakkureState) -> Flow[None]:
    """T27, T30: tackles that no dice oppose, in turn until one brings the carrier down."""
    if not ball_on_ground(state) and state.players[state.holder].seat == state.attacker:
        for tackle in tackles_on(state, state.players[state.holder]):
            if (yield from oppose(state, None, tackle)) is Verdict.BEATEN:
                return


def steal_unopposed(state: TakkureState) -> Flow[None]:
    for steal in steals_on_ground(state):
        if (yield from oppose(state, None, steal)) is Verdict.BEATEN:
            return


def oppose(state: TakkureState, own: PlayerTest | None, rival: PlayerTest) -> Flow[Verdict]:
    """One comparison and what follows from it. With no die against him, a rival rolls alone."""
    rival.player.order = Order.NONE
    yield from roll(state, [rival] if own is None else [own, rival])
    verdict = compare(FAILURE if own is None else own.rank, rival.rank)
    if verdict is Verdict.BEATEN:
        if own is not None:
            tell_annulled(state, own, rival)
        yield from rival_wins(state, rival)
        return verdict
    if listens(state, table.LOSES):
        yield from announce(state, table.LOSES, rival.player, rival.kind, state.carrier())
    if own is not None and verdict is Verdict.TIED:
        state.emit(events.Tied, "T3", player=own.player.id, rival_player=rival.player.id)
    elif own is not None and won(verdict):
        tell_annulled(state, rival, own)
        if own.kind is TestKind.CHARGE:
            yield from _run_over(state, own, rival.player)
            return verdict
    if rival.kind is TestKind.TACKLE and rival.rank == FAILURE:
        yield from stay_up(state, rival.player)
    return verdict


def _run_over(state: TakkureState, charge: PlayerTest, tackler: Player) -> Flow[None]:
    """T35. One collision means one fall, so he takes no REF test for his failed tackle too."""
    player, critical = charge.player, charge.rank == CRITICAL
    state.emit(events.Charged, "T35", player=player.id, rival_player=tackler.id, critical=critical)
    yield from knock_down(state, tackler, player, critical, "T35")


def split_dice(
    state: TakkureState, own: PlayerTest, rivals: list[PlayerTest], dice: list[int]
) -> Flow[Verdict]:
    """T4: each comparison is resolved before the next, and a rival who wins his stops the rest."""
    if not rivals:
        yield from roll(state, [own])
        return compare(own.rank, FAILURE)
    verdict = Verdict.ALL_FAILED
    beaten: Player | None = None
    for index, rival in enumerate(rivals):
        own.dice = dice[index]
        one = yield from oppose(state, own if own.dice else None, rival)
        verdict, beaten = combined(verdict, one), rival.player if won(one) else beaten
        if verdict is Verdict.BEATEN:
            break
    if own.kind is TestKind.CHARGE:
        # T13: it is won once however many he felled, when the whole action is over.
        trigger = table.LOSES if beaten is None else table.WINS
        yield from announce(state, trigger, own.player, own.kind, beaten or rivals[0].player)
    return verdict
