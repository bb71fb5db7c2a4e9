"""Costs and effects on players' tokens, the score and the activation tokens."""

from arbitro.core.abilities.words import amount, switch, who
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities.table import RULE, SECOND_ACTION, WORDS
from arbitro.games.takkure.abilities.targets import Using
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.aftermath import when_at_ease
from arbitro.games.takkure.rules.injury.fatigue import (
    fatigue_of,
    gain_fatigue,
    remove_fatigue,
    tire,
    turn_inactive,
)
from arbitro.games.takkure.rules.injury.harm import take_bruise
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import gain_tokens, pay_tokens, tokens_of
from arbitro.games.takkure.rules.vocabulary import Tokens, in_play


def _playing(use: Using, index: int, count: int = 1) -> bool:
    return use.state.players[index].on_pitch


# Costs


def _has_tokens(use: Using, count: int) -> bool:
    return tokens_of(use.state, use.state.players[use.piece]) >= count


@WORDS.cost("spend_tokens", amount(1, 9), worth=-0.3, able=_has_tokens)
def spend_tokens(use: Using, count: int) -> None:
    pay_tokens(use.state, use.state.players[use.piece], count)


def _can_tire(use: Using, count: int, inactive: bool) -> bool:
    return _playing(use, use.piece)


@WORDS.cost("take_fatigue", amount(1, 3), switch("inactive"), worth=-0.8, able=_can_tire)
def take_fatigue(use: Using, count: int, inactive: bool) -> None:
    player = use.state.players[use.piece]
    for _ in range(count):
        if inactive:
            player.inactive_fatigue += 1
            use.state.emit(events.InactiveFatigue, "T14", **fatigue_of(player))
        else:
            gain_fatigue(use.state, player)


def _can_be_bruised(use: Using) -> bool:
    player = use.state.players[use.piece]
    return player.on_pitch and player.bruises + 1 < player.stats.body


@WORDS.cost("take_bruise", worth=-0.7, able=_can_be_bruised)
def pay_bruise(use: Using) -> None:
    player = use.state.players[use.piece]
    player.bruises += 1
    use.state.emit(
        events.Bruised, RULE, player=player.id, bruises=player.bruises, body=player.stats.body
    )


def _has_activation(use: Using) -> bool:
    return use.state.attacker == use.seat and use.state.tokens > 0 and in_play(use.state.phase)


@WORDS.cost("spend_activation", worth=-1.5, able=_has_activation)
def spend_activation(use: Using) -> None:
    _change_activations(use.state, -1)


def _acts_next(use: Using) -> bool:
    return use.state.players[use.moment.subject].seat == use.seat and not use.moment.prevented


@WORDS.cost("give_up_action", worth=-1.0, able=_acts_next, needs=[SECOND_ACTION])
def give_up_action(use: Using) -> None:
    use.moment.prevented = True


# Fatigue, bruises and falls


@WORDS.effect("fatigue", who(), amount(1, 6), worth=-0.9, able=_playing, adjusts=True)
def fatigue(use: Using, index: int, count: int) -> Flow[None]:
    for _ in range(count):
        yield from tire(use.state, use.state.players[index])


def _has_fatigue(use: Using, index: int, count: int, inactive: bool) -> bool:
    player = use.state.players[index]
    return player.inactive_fatigue + (0 if inactive else player.fatigue) > 0


@WORDS.effect(
    "recover", who(), amount(1, 6), switch("inactive"), worth=0.9, able=_has_fatigue, adjusts=True
)
def recover(use: Using, index: int, count: int, inactive: bool) -> None:
    for _ in range(count):
        if _has_fatigue(use, index, 1, inactive):
            remove_fatigue(use.state, use.state.players[index], not inactive, RULE)


def _has_active_fatigue(use: Using, index: int) -> bool:
    return use.state.players[index].fatigue > 0


@WORDS.effect("refresh", who(), worth=0.5, able=_has_active_fatigue, adjusts=True)
def refresh(use: Using, index: int) -> None:
    turn_inactive(use.state, use.state.players[index], RULE)


def _has_inactive_fatigue(use: Using, index: int) -> bool:
    return use.state.players[index].inactive_fatigue > 0


@WORDS.effect("activate_fatigue", who(), worth=-0.5, able=_has_inactive_fatigue, adjusts=True)
def activate_fatigue(use: Using, index: int) -> None:
    gain_fatigue(use.state, use.state.players[index], RULE)


def _bruise(state: TakkureState, player: Player, count: int) -> Flow[None]:
    for _ in range(count):
        if player.on_pitch:
            yield from take_bruise(state, player, None)


@WORDS.effect("bruise", who(), amount(1, 3), worth=-0.7, able=_playing, adjusts=True)
def bruise(use: Using, index: int, count: int) -> Flow[None]:
    return when_at_ease(use.state, _bruise(use.state, use.state.players[index], count))


def _has_bruises(use: Using, index: int, count: int) -> bool:
    return use.state.players[index].bruises > 0


@WORDS.effect("heal", who(), amount(1, 6), worth=0.6, able=_has_bruises, adjusts=True)
def heal(use: Using, index: int, count: int) -> None:
    player = use.state.players[index]
    for _ in range(min(count, player.bruises)):
        player.bruises -= 1
        use.state.emit(events.Healed, RULE, player=player.id)


def _can_rise(use: Using, index: int, count: int = 1) -> bool:
    """T23: the carrier stays down."""
    return use.state.players[index].down > 0 and index != use.state.holder


@WORDS.effect("rise", who(), amount(1, 6), worth=0.9, able=_can_rise, adjusts=True)
def rise(use: Using, index: int, count: int) -> None:
    player = use.state.players[index]
    for _ in range(min(count, player.down)):
        remove_ground_token(use.state, player, RULE)


@WORDS.effect("stand_up", who(), worth=1.0, able=_can_rise, adjusts=True)
def stand_up(use: Using, index: int) -> None:
    player = use.state.players[index]
    player.down = 1
    remove_ground_token(use.state, player, RULE)


# Team tokens, points and the clock


def _changes_tokens(use: Using, index: int, count: int) -> bool:
    player = use.state.players[index]
    if count < 0:
        return tokens_of(use.state, player) > 0
    return player.stats.has_skills and use.state.teams[player.seat].club.tokens is not Tokens.NONE


@WORDS.effect("tokens", who(), amount(-6, 6), worth=0.3, able=_changes_tokens, adjusts=True)
def tokens(use: Using, index: int, count: int) -> None:
    player = use.state.players[index]
    gain_tokens(use.state, player, max(count, -tokens_of(use.state, player)))


def _score(state: TakkureState, seat: int, count: int) -> None:
    team = state.teams[seat]
    team.score = max(0, team.score + count)
    state.emit(events.ScoreChanged, RULE, seat=seat, score=team.score)


@WORDS.effect("points", amount(-9, 9), worth=14.0, adjusts=True)
def points(use: Using, count: int) -> None:
    _score(use.state, use.seat, count)


@WORDS.effect("rival_points", amount(-9, 9), worth=-14.0, adjusts=True)
def rival_points(use: Using, count: int) -> None:
    _score(use.state, 1 - use.seat, count)


def _change_activations(state: TakkureState, count: int) -> None:
    state.tokens += count
    state.emit(events.ActivationsChanged, RULE, seat=state.attacker, tokens=state.tokens)


def _spare_activations(state: TakkureState) -> int:
    """A draw can be doubled at most, or the clock would never move."""
    return state.rules.activation_tokens - state.extra_tokens


def _can_gain_activations(use: Using, count: int) -> bool:
    state = use.state
    return state.attacker == use.seat and in_play(state.phase) and _spare_activations(state) > 0


@WORDS.effect("gain_activations", amount(1, 4), worth=1.5, able=_can_gain_activations, adjusts=True)
def gain_activations(use: Using, count: int) -> None:
    count = min(count, _spare_activations(use.state))
    use.state.extra_tokens += count
    _change_activations(use.state, count)


def _can_take_activations(use: Using, count: int) -> bool:
    return use.state.attacker != use.seat and in_play(use.state.phase) and use.state.tokens > 0


@WORDS.effect("take_activations", amount(1, 4), worth=1.5, able=_can_take_activations, adjusts=True)
def take_activations(use: Using, count: int) -> None:
    _change_activations(use.state, -min(count, use.state.tokens))


def _has_levels(use: Using) -> bool:
    return use.state.level > 1


@WORDS.effect("run_clock", worth=0.0, able=_has_levels, adjusts=True)
def run_clock(use: Using) -> None:
    use.state.level -= 1
    use.state.emit(events.ClockRun, RULE, level=use.state.level)
