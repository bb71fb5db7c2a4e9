"""The words that pick out players. All but `sidelined` act only on those who are on the pitch."""

from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.words import Kind, Param, target, term
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.abilities.table import RECEIVER, RIVAL, SET_PLAY, WORDS
from arbitro.games.takkure.rules.activation.contests import tacklers
from arbitro.games.takkure.rules.activation.suggestions import nearest_first
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, within
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, ROLES, Position, Role

Using = Use[TakkureState]


def _within() -> Param:
    return Param("within", Kind.NUMBER, optional=True).between(0, 24)


def _among(default: str) -> Param:
    return target("among", default=default, whole=True)


def _is_there(use: Using, player: Player) -> bool:
    """An injured player has left the pitch already, but the triggers about him must find him."""
    return player.on_pitch or (use.matching and player.index == use.moment.subject)


def _playing(use: Using, index: int) -> list[int]:
    return [index] if index != NONE and _is_there(use, use.state.players[index]) else []


def _near(state: TakkureState, centre: int, players: list[int], inches: int | None) -> list[int]:
    """Edge to edge, so 0 means in contact."""
    if inches is None:
        return players
    at, reach = state.players[centre].at, inches * INCH + state.pitch.base + CONTACT
    return [index for index in players if within(at, state.players[index].at, reach)]


def _side(use: Using, seat: int) -> list[int]:
    return [one.index for one in use.state.players if one.seat == seat and _is_there(use, one)]


@WORDS.selector("team", side=1)
def team(use: Using) -> list[int]:
    return _side(use, use.seat)


@WORDS.selector("mates", _within(), side=1)
def mates(use: Using, inches: int | None) -> list[int]:
    others = [index for index in _side(use, use.seat) if index != use.piece]
    return _near(use.state, use.piece, others, inches)


@WORDS.selector("rivals", _within(), side=-1)
def rivals(use: Using, inches: int | None) -> list[int]:
    return _near(use.state, use.piece, _side(use, 1 - use.seat), inches)


@WORDS.selector("everybody")
def everybody(use: Using) -> list[int]:
    return _side(use, 0) + _side(use, 1)


@WORDS.selector("carrier")
def carrier(use: Using) -> list[int]:
    return _playing(use, use.state.holder)


@WORDS.selector("active")
def active(use: Using) -> list[int]:
    return _playing(use, use.state.active)


@WORDS.selector("opponent", side=-1, needs=[RIVAL])
def opponent(use: Using) -> list[int]:
    about: Occasion = use.about
    if about.rival == NONE and about.subject == use.state.holder:
        return [player.index for player in tacklers(use.state)]
    return _playing(use, about.rival)


@WORDS.selector("receiver", needs=[RECEIVER])
def receiver(use: Using) -> list[int]:
    about: Occasion = use.about
    return _playing(use, about.receiver)


@WORDS.selector("partner", term("role", Role, "first"), side=1, needs=[SET_PLAY])
def partner(use: Using, role: str) -> list[int]:
    cast, number = [use.state.active, *use.state.partners], ROLES.index(role)
    return _playing(use, cast[number]) if number < len(cast) else []


@WORDS.selector("nearest", _among("rivals"), target("centre", default="you"))
def nearest(use: Using, among: list[int], centre: int) -> list[int]:
    players = use.state.players
    others = [players[index] for index in among if index != centre]
    return [player.index for player in nearest_first(others, players[centre].at)[:1]]


@WORDS.selector("around", _among("rivals"), target("centre", default="carrier"), _within())
def around(use: Using, among: list[int], centre: int, inches: int | None) -> list[int]:
    return _near(use.state, centre, [index for index in among if index != centre], inches or 0)


@WORDS.selector("fallen", _among("team"))
def fallen(use: Using, among: list[int]) -> list[int]:
    return [index for index in among if use.state.players[index].down > 0]


@WORDS.selector("placed_as", term("position", Position), _among("team"))
def placed_as(use: Using, position: str, among: list[int]) -> list[int]:
    return [index for index in among if use.state.players[index].profile.position == position]


@WORDS.selector("sidelined", side=1)
def sidelined(use: Using) -> list[int]:
    return [one.index for one in use.state.squad(use.seat) if one.injured and not one.out]
