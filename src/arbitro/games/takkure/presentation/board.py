"""Everything public, and what one seat alone knows."""

from typing import Literal

from arbitro.core.abilities.storing import ledger_to_json
from arbitro.core.basics import HIDDEN
from arbitro.games.takkure.presentation import types as t
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Pitch, Stats
from arbitro.games.takkure.rules.match.stalling import (
    WARNING_TOKENS,
    gain_depth,
    inches_to_gain,
    must_gain_ground,
    stall_of,
)
from arbitro.games.takkure.rules.moments import occasion
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import NOWHERE, Player, TakkureState, Team, points_json
from arbitro.games.takkure.rules.teams.skills import pressure_reach
from arbitro.games.takkure.rules.vocabulary import Order, Tokens


def pitch_of(pitch: Pitch) -> t.TakkurePitch:
    kick_off = pitch.length // 2 - pitch.kick_off_line
    return {
        "length": pitch.length,
        "width": pitch.width,
        "try_lines": [pitch.try_line, pitch.length - pitch.try_line],
        "kick_off_lines": [kick_off, pitch.length - kick_off],
        "base_radius": pitch.radius,
        "ball_radius": pitch.ball_radius,
        "template_radius": pitch.template_radius,
    }


def stats_of(stats: Stats) -> t.TakkureStats:
    return {
        "move_attack": stats.move_attack // INCH,
        "move_defence": stats.move_defence // INCH,
        "control": stats.control,
        "control_try": stats.control_try,
        "strength": stats.strength,
        "reflexes": stats.reflexes,
        "intelligence": stats.intelligence,
        "armour": stats.armour,
        "body": stats.body,
    }


def pressure_circle(state: TakkureState, player: Player) -> int:
    return pressure_reach(state, player) - state.pitch.radius


def _status(player: Player) -> Literal["playing", "waiting", "injured", "out"]:
    if player.on_pitch:
        return "playing"
    return "out" if player.out else "injured" if player.injured else "waiting"


def _skills(state: TakkureState, player: Player) -> list[str]:
    rules, about = state.rules, occasion(player)
    works = rules.library.host.works
    return [s for s in player.profile.skills if works(state, player.index, rules.skills[s], about)]


def _player(state: TakkureState, player: Player) -> t.TakkurePlayer:
    return {
        "id": player.id,
        "seat": player.seat,
        "profile": player.profile.id,
        "position": player.profile.position,
        "status": _status(player),
        "at": list(player.at) if player.on_pitch else None,
        "stats": stats_of(player.stats),
        "skills": _skills(state, player),
        "injuries": list(player.stats.injuries),
        "down": player.down,
        "bruises": player.bruises,
        "fatigue": player.active_fatigue(),
        "inactive_fatigue": player.inactive_fatigue,
        "tokens": player.tokens,
        "activations": player.activations,
        "order": None if player.order is Order.NONE else player.order,
        "reached": player.reached,
        "pressure": pressure_circle(state, player) if player.order is Order.PRESS else None,
        "cards": state.cards_on(player.index),
    }


def _team(team: Team) -> t.TakkureTeam:
    return {
        "id": team.club.id,
        "shares_tokens": team.club.tokens is Tokens.SHARED and bool(team.club.ability.abilities),
        "lined_up": team.picked,
        "score": team.score,
        "time_active": team.time_active,
        "pool": team.pool,
        "hand": len(team.hand),
        "deck": team.deck_size(),
        "discards": list(team.discards),
        "known": list(team.recalled),
        "plays": len(team.plays) - len(team.used),
        "used_plays": list(team.used),
    }


def _activation(state: TakkureState) -> t.TakkureActivation | None:
    if state.first is None:
        return None
    return {
        "player": state.players[state.active].id,
        "first": state.first,
        "path": points_json(state.declared),
        "play": state.play if state.play_shown else HIDDEN if state.play else None,
        "partners": [state.players[index].id for index in state.partners],
        "step": state.play_step,
    }


def _stalling(state: TakkureState) -> t.TakkureStalling | None:
    if not must_gain_ground(state):
        return None
    depth, reason = gain_depth(state), stall_of(state)
    left = state.tokens + (0 if state.active == v.NONE else 1)
    return {
        "line": None if depth is None else state.pitch.depth(state.attacker, depth),
        "inches": inches_to_gain(state),
        "reason": reason,
        "urgent": reason is not None and left <= WARNING_TOKENS,
    }


def board(state: TakkureState) -> t.TakkureBoard:
    carrier, ball = state.carrier(), state.ball_at()
    return {
        "pitch": pitch_of(state.pitch),
        "phase": "over" if state.over else state.phase,
        "half": state.half,
        "halves": state.rules.halves,
        "level": state.level,
        "levels": state.rules.time_levels,
        "tokens": state.tokens,
        "most_tokens": state.rules.activation_tokens,
        "attacker": state.attacker,
        "kicker": state.kicker,
        "teams": [_team(team) for team in state.teams],
        "players": [_player(state, player) for player in state.players],
        "ball": {
            "at": None if ball == NOWHERE else list(ball),
            "holder": carrier.id if carrier else None,
        },
        "template": None if state.template == NOWHERE else list(state.template),
        "activation": _activation(state),
        "stalling": _stalling(state),
        "abilities": ledger_to_json(state),
    }


def hand(state: TakkureState, seat: int) -> t.TakkureHand:
    team = state.teams[seat]
    laid = state.play if state.play and seat == state.attacker else None
    return {"seat": seat, "cards": list(team.hand), "plays": list(team.plays), "laid": laid}
