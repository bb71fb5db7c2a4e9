"""A state to and from JSON. Seats, players and the game's terms are stored by name."""

from typing import Annotated

from pydantic import Field, StrictBool

from arbitro.core.abilities.running import put_in_force
from arbitro.core.abilities.state import Ledger
from arbitro.core.abilities.storing import ledger_to_json, restore_ledger
from arbitro.core.basics import HIDDEN, NOBODY, SEAT_NAMES, Json, seat_name
from arbitro.core.content import Model
from arbitro.games.takkure.abilities.table import THIS_ACTIVATION
from arbitro.games.takkure.content.building import without_settled
from arbitro.games.takkure.rules.content import Ruleset
from arbitro.games.takkure.rules.injury.tables import wounded
from arbitro.games.takkure.rules.pitch.placing import fits
from arbitro.games.takkure.rules.state import Player, TakkureState, Team, less
from arbitro.games.takkure.rules.vocabulary import (
    NONE,
    FirstKind,
    Injury,
    Order,
    Owed,
    Phase,
    Position,
    in_play,
)
from arbitro.games.takkure.storage.options import Seat

Count = Annotated[int, Field(strict=True, ge=0)]
StoredPoint = tuple[Count, Count]

_PLAYERS = [f"{seat}:{position}" for seat in SEAT_NAMES for position in Position]


# The fields of each `Plain` model are stored just as the rules' class of that name holds them.


class PlainPlayer(Model):
    at: StoredPoint
    on_pitch: StrictBool
    injured: StrictBool
    out: StrictBool
    down: Count
    bruises: Count
    fatigue: Count
    inactive_fatigue: Count
    tokens: Count
    activations: Count
    activated: StrictBool
    moves: Count
    trail: list[StoredPoint]
    order: Order
    reached: StrictBool
    boost: Count
    run: Count = 0


class StoredPlayer(PlainPlayer):
    profile: str
    injuries: list[Injury]


class PlainTeam(Model):
    hand: list[str]
    plays: list[str]
    discards: list[str]
    recalled: list[str]
    shown: list[str]
    used: list[str]
    picked: StrictBool
    score: Count
    time_active: StrictBool
    pool: Count
    played: Count = 0


class StoredTeam(PlainTeam):
    club: str


class PlainState(Model):
    over: StrictBool
    phase: Phase
    half: Count
    level: Count
    tokens: Count
    depth_at_draw: Count
    contested: StrictBool
    sheltered: StrictBool = False
    ball: StoredPoint
    template: StoredPoint
    first: FirstKind | None
    declared: list[StoredPoint]
    tackle_declared: StrictBool
    play: str
    play_shown: StrictBool
    play_step: Count
    extra_tokens: Count = 0
    passes: Count = 0
    since_kick_off: Count = 0


class StoredState(PlainState):
    teams: list[StoredTeam] = Field(min_length=2, max_length=2)
    players: list[StoredPlayer] = Field(min_length=8, max_length=8)
    winner: Seat | None
    turn: Seat
    attacker: Seat
    kicker: Seat
    first_kicker: Seat
    holder: str | None
    active: str | None
    downed_carrier: str | None
    partners: list[str]
    owed: list[tuple[Owed, Seat]] = []
    abilities: Json = {}
    without_settled: StrictBool = False


def to_json(state: TakkureState) -> Json:
    fields = {
        **_fields(state, PlainState),
        "teams": [{**_fields(team, PlainTeam), "club": team.club.id} for team in state.teams],
        "players": [_player_fields(player) for player in state.players],
        "winner": seat_name(state.winner),
        "turn": seat_name(state.turn),
        "attacker": seat_name(state.attacker),
        "kicker": seat_name(state.kicker),
        "first_kicker": seat_name(state.first_kicker),
        "holder": _player_name(state.holder),
        "active": _player_name(state.active),
        "downed_carrier": _player_name(state.downed_carrier),
        "partners": [_player_name(index) for index in state.partners],
        "owed": [(owed, seat_name(seat)) for owed, seat in state.owed],
        "abilities": ledger_to_json(state),
        "without_settled": state.rules.for_bots is state.rules,
    }
    return StoredState.model_validate(fields).model_dump(mode="json")


def _player_fields(player: Player) -> Json:
    return {
        **_fields(player, PlainPlayer),
        "profile": player.profile.id,
        "injuries": player.stats.injuries,
    }


def _fields(source: object, plain: type[Model]) -> Json:
    return {name: getattr(source, name) for name in plain.model_fields}


def _player_name(index: int) -> str | None:
    return None if index == NONE else _PLAYERS[index]


def from_json(rules: Ruleset, data: Json) -> TakkureState:
    stored = StoredState.model_validate(data)
    rules = without_settled(rules) if stored.without_settled else rules
    teams = [_team(rules, team) for team in stored.teams]
    players = [_player(rules, index // 4, player) for index, player in enumerate(stored.players)]
    state = TakkureState(rules, teams, players, Ledger.empty(rules.library))
    _fill(state, stored, PlainState)
    state.winner = NOBODY if stored.winner is None else SEAT_NAMES.index(stored.winner)
    state.turn = SEAT_NAMES.index(stored.turn)
    state.attacker = SEAT_NAMES.index(stored.attacker)
    state.kicker = SEAT_NAMES.index(stored.kicker)
    state.first_kicker = SEAT_NAMES.index(stored.first_kicker)
    state.holder = _player_index(stored.holder)
    state.active = _player_index(stored.active)
    state.downed_carrier = _player_index(stored.downed_carrier)
    state.partners = [_player_index(name) for name in stored.partners]
    state.owed = [(owed, SEAT_NAMES.index(seat)) for owed, seat in stored.owed]
    _check_players(state)
    _check_play(state)
    state.equip()
    restore_ledger(state, stored.abilities)
    for index, cards in enumerate(stored.abilities.get("cards", [])):
        for card in cards:
            put_in_force(state, index, rules.cards[card].entry, THIS_ACTIVATION)
    return state


def _fill(target: object, stored: Model, plain: type[Model]) -> None:
    for name, value in _fields(stored, plain).items():
        setattr(target, name, value)


def _player_index(name: str | None) -> int:
    return NONE if name is None else _PLAYERS.index(name)


def _team(rules: Ruleset, stored: StoredTeam) -> Team:
    team = Team(rules.clubs[stored.club], [], [])
    _fill(team, stored, PlainTeam)
    cards = [card for card in team.hand + team.discards if card != HIDDEN]
    plays = [play for play in team.plays if play != HIDDEN]
    _require(_drawn_from(cards, team.club.cards) and _drawn_from(team.recalled, cards), "cards")
    _require(_drawn_from(plays, team.club.plays), "plays")
    _require(_drawn_from(team.shown, plays) and _drawn_from(team.used, team.shown), "used plays")
    return team


def _player(rules: Ruleset, seat: int, stored: StoredPlayer) -> Player:
    player = Player(seat, rules.profiles[stored.profile])
    _fill(player, stored, PlainPlayer)
    for injury in stored.injuries:
        player.stats = wounded(player.stats, injury)
    return player


def _drawn_from(ids: list[str], known: list[str]) -> bool:
    return not less(ids, known)


def _require(holds: bool, part: str) -> None:
    if not holds:
        raise ValueError(f"impossible {part}")


def _check_players(state: TakkureState) -> None:
    pitch = state.pitch
    for index, player in enumerate(state.players):
        roster = state.teams[player.seat].club.roster
        _require(player.index == index and player.profile in roster, "line-up")
        if player.on_pitch:
            _require(fits(player.at, pitch.radius, state.bases(index), pitch), "place")
    carrier = state.carrier()
    _require(carrier is None or carrier.on_pitch, "carrier")


def _check_play(state: TakkureState) -> None:
    _require(1 <= state.half <= state.rules.halves and state.level >= 1, "clock")
    if state.over or not in_play(state.phase):
        return
    _require(state.pitch.holds(state.ball_at(), 0), "ball")
    if state.phase is Phase.FIRST_ACTION:
        _require(state.tokens > 0 and bool(state.side(state.attacker)), "attack")
    else:
        _require(state.active != NONE and bool(state.first and state.declared), "activation")
    if state.play not in ("", HIDDEN):
        play = state.rules.plays[state.play]
        steps = max(1, len(play.steps))
        _require(play.partners == len(state.partners) and state.play_step < steps, "play")
