"""Tackles and steals, and the active player's dice against them (T4, T26, T27, T35)."""

from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    ball_on_ground,
    steals_on_ground,
    tackles_on,
)
from arbitro.games.takkure.rules.dice import grades
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE, compare
from arbitro.games.takkure.rules.dice.rolling import passes, roll, tell_annulled
from arbitro.games.takkure.rules.dice.targets import Trial
from arbitro.games.takkure.rules.injury.harm import knock_down
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, on_ring, within
from arbitro.games.takkure.rules.pitch.movement import give_ball, tell_move
from arbitro.games.takkure.rules.pitch.placing import slide
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.tokens import reward


def stay_up(state: Match, tackler: Player) -> Flow[None]:
    """T27: a tackler who fails must keep his feet."""
    if not (yield from passes(state, tackler, v.STAY_UP)):
        yield from knock_down(state, tackler, None, False, "T27")


def fall_short(state: Match) -> Flow[None]:
    """T27: a tackle that does not reach is a failure."""
    for player in state.players:
        if player.order == v.TO_TACKLE and not player.reached:
            player.order = v.NO_ORDER
            state.emit_code("takkure-tackle-short", "T27", player=player.id)
            yield from stay_up(state, player)


def land_tackle(state: Match, tackle: Trial) -> Flow[None]:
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
        tell_move(state, tackler, "takkure-closed-in", "T27")
    # T4: once the active player is down, what remains is annulled. So are tackles on any carrier.
    for player in state.players:
        if player.order == v.TO_TACKLE or (
            player.order == v.TO_STEAL and carrier.index == state.active
        ):
            player.order = v.NO_ORDER
    critical = tackle.rank == CRITICAL
    state.emit_code(
        "takkure-tackled",
        "T27",
        seat=tackler.seat,
        player=tackler.id,
        rival_player=carrier.id,
        critical=critical,
        at=list(carrier.at),
    )
    reward(state, tackler)
    yield from knock_down(state, carrier, tackler, critical, "T27")


def rival_wins(state: Match, rival: Trial) -> Flow[None]:
    if rival.test == v.TACKLE:
        yield from land_tackle(state, rival)
        return
    for player in state.players:
        if player.order != v.TO_PRESS:
            player.order = v.NO_ORDER
    give_ball(state, rival.player, "takkure-stole", "T26")


def tackle_unopposed(state: Match) -> Flow[None]:
    """T27, T30: tackles that no dice oppose, in turn until one brings the carrier down."""
    if not ball_on_ground(state) and state.players[state.holder].seat == state.attacker:
        for tackle in tackles_on(state, state.players[state.holder]):
            if (yield from oppose(state, None, tackle)) == grades.BEATEN:
                return


def steal_unopposed(state: Match) -> Flow[None]:
    for steal in steals_on_ground(state):
        if (yield from oppose(state, None, steal)) == grades.BEATEN:
            return


def oppose(state: Match, own: Trial | None, rival: Trial) -> Flow[int]:
    """One comparison and what follows from it. With no die against him, a rival rolls alone."""
    rival.player.order = v.NO_ORDER
    yield from roll(state, [rival] if own is None else [own, rival])
    verdict = compare(FAILURE if own is None else own.rank, rival.rank)
    if verdict == grades.BEATEN:
        if own is not None:
            tell_annulled(state, own, rival)
        yield from rival_wins(state, rival)
        return verdict
    if own is not None and verdict == grades.TIED:
        state.emit_code("takkure-tied", "T3", player=own.player.id, rival_player=rival.player.id)
    elif own is not None and verdict >= grades.WON:
        tell_annulled(state, rival, own)
        if own.test == v.CHARGE:
            yield from _run_over(state, own, rival.player)
            return verdict
    if rival.test == v.TACKLE and rival.rank == FAILURE:
        yield from stay_up(state, rival.player)
    return verdict


def _run_over(state: Match, charge: Trial, tackler: Player) -> Flow[None]:
    """T35. One collision means one fall, so he takes no REF test for his failed tackle too."""
    player, critical = charge.player, charge.rank == CRITICAL
    state.emit_code(
        "takkure-charged", "T35", player=player.id, rival_player=tackler.id, critical=critical
    )
    reward(state, player)
    yield from knock_down(state, tackler, player, critical, "T35")


def split_dice(state: Match, own: Trial, rivals: list[Trial], dice: list[int]) -> Flow[int]:
    """T4: each comparison is resolved before the next, and a rival who wins his stops the rest."""
    if not rivals:
        yield from roll(state, [own])
        return compare(own.rank, FAILURE)
    verdict = grades.ALL_FAILED
    for index, rival in enumerate(rivals):
        own.dice = dice[index]
        verdict = max(verdict, (yield from oppose(state, own if own.dice else None, rival)))
        if verdict == grades.BEATEN:
            break
    return verdict
