"""Starting a match from a scenario's position, which is in inches."""

from typing import Annotated, Literal

from pydantic import Field

from arbitro.core.basics import AWAY, HOME, SEAT_NAMES, Json
from arbitro.core.content import Model, checked
from arbitro.core.errors import ContentError
from arbitro.games.takkure.rules.arguments import find_player
from arbitro.games.takkure.rules.injury.tables import LOSSES, unfit, wounded
from arbitro.games.takkure.rules.kickoff.kick import begin_kick_off
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point
from arbitro.games.takkure.rules.pitch.paths import overlapped
from arbitro.games.takkure.rules.state import Player, TakkureState, Team, less
from arbitro.games.takkure.rules.vocabulary import Injury, Phase
from arbitro.games.takkure.storage.options import Ids, Seat

Place = Annotated[list[Annotated[float, Field(ge=0, le=48)]], Field(min_length=2, max_length=2)]
Count = Annotated[int, Field(ge=0, le=99)]


class PlayerPosition(Model):
    at: Place | None = None
    down: Count = 0
    bruises: Count = 0
    fatigue: int = Field(default=0, ge=0, le=3)
    inactive_fatigue: int = Field(default=0, ge=0, le=3)
    tokens: Count = 0
    activations: int = Field(default=0, ge=0, le=8)
    injuries: Ids = []
    status: Literal["playing", "injured", "out"] = "playing"


class TeamPosition(Model):
    score: Count = 0
    pool: Count = 0
    time_active: bool | None = None
    hand: Ids = []
    discards: Ids | None = None
    plays: Ids = []
    used_plays: Ids = []
    forward: PlayerPosition = PlayerPosition()
    scrum_half: PlayerPosition = PlayerPosition()
    wing: PlayerPosition = PlayerPosition()
    full_back: PlayerPosition = PlayerPosition()


class MatchPosition(Model):
    phase: Literal["activation", "kick_off"] = "activation"
    half: int = Field(default=1, ge=1, le=2)
    level: int | None = Field(default=None, ge=1, le=10)
    tokens: int | None = Field(default=None, ge=1, le=8)
    drawn_at: float | None = Field(default=None, ge=0, le=48)
    contested: bool | None = None
    since_kick_off: Count = 0
    attacker: Seat | None = None
    kicker: Seat = "away"
    ball: Annotated[str, Field(max_length=60)] | Place | None = None
    home: TeamPosition = TeamPosition()
    away: TeamPosition = TeamPosition()


def _fault(name: str, problem: str) -> ContentError:
    return ContentError("takkure-bad-position", field=name, problem=problem)


def arrange(state: TakkureState, data: Json) -> None:
    position = checked(MatchPosition, data)
    state.half = min(position.half, state.rules.halves)
    state.level = position.level or state.rules.time_levels
    state.kicker = state.first_kicker = SEAT_NAMES.index(position.kicker)
    sides = (position.home, position.away)
    for seat, side in enumerate(sides):
        _arrange_team(state.teams[seat], side, SEAT_NAMES[seat])
        for player in state.squad(seat):
            _arrange_player(state, player, getattr(side, player.profile.position))
        if not state.side(seat):
            raise _fault(SEAT_NAMES[seat], "nobody")
    if position.phase == "kick_off":
        begin_kick_off(state, state.kicker)
    else:
        _arrange_ball(state, position)
        state.phase, state.since_kick_off = Phase.FIRST_ACTION, position.since_kick_off
        state.tokens = position.tokens or state.rules.activation_tokens
        state.teams[state.attacker].time_active = False
        # What the tokens already spent achieved is not known, unless the position says (T44).
        unknown = state.tokens < state.rules.activation_tokens and position.drawn_at is None
        state.contested = unknown if position.contested is None else position.contested
        x = state.ball_at()[0] if position.drawn_at is None else round(position.drawn_at * INCH)
        state.depth_at_draw = max(0, state.pitch.depth(state.attacker, x))
    for team, side in zip(state.teams, sides, strict=True):
        if side.time_active is not None:
            team.time_active = side.time_active


def _arrange_team(team: Team, side: TeamPosition, name: str) -> None:
    team.picked = True
    team.score, team.pool = side.score, side.pool
    team.hand, team.discards = sorted(side.hand), sorted(side.discards or [])
    team.plays, team.used = sorted(side.plays), sorted(side.used_plays)
    team.shown = team.used
    for key, ids, known in (
        ("hand", team.hand + team.discards, team.club.cards),
        ("plays", team.plays, team.club.plays),
        ("used_plays", team.used, team.plays),
    ):
        if less(ids, known):
            raise _fault(f"{name}.{key}", "cards")


def _point(place: list[float]) -> Point:
    return round(place[0] * INCH), round(place[1] * INCH)


def _arrange_player(state: TakkureState, player: Player, given: PlayerPosition) -> None:
    name = f"{SEAT_NAMES[player.seat]}.{player.profile.position}"
    for injury in given.injuries:
        if injury not in LOSSES:
            raise _fault(f"{name}.injuries", "injury")
        player.stats = wounded(player.stats, Injury(injury))
    player.out = given.status == "out" or unfit(player.stats)
    player.injured = player.out or given.status == "injured"
    player.bruises, player.tokens = given.bruises, given.tokens
    player.fatigue, player.inactive_fatigue = given.fatigue, given.inactive_fatigue
    if player.injured:
        return
    pitch = state.pitch
    # Those who are not placed wait in a row at their own end, out of the way.
    bench = (
        pitch.depth(player.seat, pitch.radius),
        pitch.width * (player.profile.slot + 1) // 5,
    )
    player.at = bench if given.at is None else _point(given.at)
    if not pitch.holds(player.at, pitch.radius):
        raise _fault(f"{name}.at", "outside")
    if overlapped(player.at, state.bases(), pitch.base) >= 0:
        raise _fault(f"{name}.at", "overlap")
    player.on_pitch = True
    player.down, player.activations = given.down, given.activations


def _arrange_ball(state: TakkureState, position: MatchPosition) -> None:
    state.attacker = AWAY if position.attacker == "away" else HOME
    if isinstance(position.ball, str):
        carrier = find_player(state, position.ball)
        if carrier is None or not carrier.on_pitch:
            raise _fault("ball", "carrier")
        if position.attacker not in (None, SEAT_NAMES[carrier.seat]):
            raise _fault("attacker", "attacker")
        state.holder, state.attacker = carrier.index, carrier.seat
        return
    pitch = state.pitch
    state.ball = _point(position.ball) if position.ball else (pitch.length // 2, pitch.width // 2)
    if not pitch.holds(state.ball, pitch.ball_radius):
        raise _fault("ball", "outside")
