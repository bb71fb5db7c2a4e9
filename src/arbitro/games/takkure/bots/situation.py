"""A position as a bot imagines it: in inches, with the attack always running towards greater x.

A situation is changed only just after it is copied, so that many futures can share their pieces.
It is rough (nobody blocks a run in it), and `real_actions` turns its ideas into legal moves.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.running import may_play
from arbitro.core.basics import HIDDEN
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.ratings import Ratings, Scratch
from arbitro.games.takkure.bots.setting import NOT_JUDGED, Setting
from arbitro.games.takkure.bots.spots import (
    Spot,
    point_of,
    spot_of,
)
from arbitro.games.takkure.rules.content import Play
from arbitro.games.takkure.rules.match.stalling import must_gain_ground, walled_in
from arbitro.games.takkure.rules.pitch.geometry import INCH, whole
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.vocabulary import NONE, FirstKind, Order, Phase

LOOSE: Final = -1
UNKNOWN: Final = 1e9
_GONE: Final = 3
"""The ground tokens that stand for being off the pitch."""


@mypyc_attr(acyclic=True)
class Situation:
    """`ours` are the attackers of `seat`, and `holder` and `active` are slots among them.

    `route` is the active player's move, `time` counts the activations that the attack may still
    begin in this half, `rival_time` those that a turnover would give, and `tokens` those of this
    draw. `plays` are the set plays that each seat has, or is guessed to have. Unless it is
    challenged, the attack loses a ball that has not got to `must_reach` by the draw's end (T44).
    `level` is the time board's, and `rival_ready` says that the rival's time token is active.

    Many candidates meet the same situation, so it remembers its `worth`, and how it goes on once
    it is `lost` to the defender in `lost_to`. A copy starts without them.
    """

    __slots__ = (
        "active", "ball", "holder", "level", "lost", "lost_to", "must_reach", "ours", "plays",
        "rival_ready", "rival_time", "route", "seat", "setting", "theirs", "time", "tokens",
        "worth",
    )  # fmt: skip

    def __init__(
        self,
        setting: Setting,
        seat: int,
        ours: list[Piece],
        theirs: list[Piece],
        plays: list[list[Play]],
        route: list[Spot],
    ) -> None:
        self.setting = setting
        self.seat = seat
        self.ours = ours
        self.theirs = theirs
        self.plays = plays
        self.route = route
        self.holder = LOOSE
        self.active = LOOSE
        self.ball: Spot = (0.0, 0.0)
        self.time = 0
        self.rival_time = 0
        self.tokens = 0
        self.level = 0
        self.rival_ready = False
        self.must_reach = NOT_JUDGED
        self.worth = UNKNOWN
        self.lost: Situation | None = None
        self.lost_to = LOOSE

    def copy(self) -> "Situation":
        twin = Situation(self.setting, self.seat, self.ours, self.theirs, self.plays, self.route)
        twin.holder = self.holder
        twin.active = self.active
        twin.ball = self.ball
        twin.time = self.time
        twin.rival_time = self.rival_time
        twin.tokens = self.tokens
        twin.level = self.level
        twin.rival_ready = self.rival_ready
        twin.must_reach = self.must_reach
        return twin

    def with_ours(self, piece: Piece) -> "Situation":
        twin = self.copy()
        twin.ours = self.ours.copy()
        twin.ours[piece.slot] = piece
        if piece.slot == self.holder:
            twin.ball = (piece.x, piece.y)
        return twin

    def with_theirs(self, piece: Piece) -> "Situation":
        twin = self.copy()
        twin.theirs = self.theirs.copy()
        twin.theirs[piece.slot] = piece
        return twin

    def moved(self) -> "Situation":
        """Once the active player has made his declared move."""
        if self.active == LOOSE:
            return self
        return self.with_ours(self.ours[self.active].at(self.route[-1][0], self.route[-1][1]))

    def with_ball(self, piece: Piece) -> "Situation":
        twin = self.copy()
        twin.holder = piece.slot
        twin.ball = (piece.x, piece.y)
        return twin

    def dropped(self, spot: Spot) -> "Situation":
        twin = self.copy()
        twin.holder = LOOSE
        twin.ball = spot
        return twin

    def turned_over(self, thief: Piece) -> "Situation":
        """The other side attacks, so the pitch is turned round."""
        ours, theirs = self._mirrored(self.theirs), self._mirrored(self.ours)
        twin = Situation(self.setting, 1 - self.seat, ours, theirs, self.plays, self.route)
        twin.holder = thief.slot
        twin.ball = (ours[thief.slot].x, thief.y)
        twin.time = self.rival_time
        twin.rival_time = max(0, self.rival_time - self.setting.draw)
        twin.level = self.level
        twin._draw_tokens(self.rival_ready)
        return twin

    def _draw_tokens(self, ready: bool) -> None:
        """T16, for an attack whose own time token is `ready` or not."""
        if not ready:
            self.level -= 1
            self.rival_ready = self.rival_ready or self.setting.drop_turns_both
        self.tokens = self.setting.draw
        self.must_reach = self.setting.must_reach(whole(self.ball[0] * INCH))

    def _mirrored(self, pieces: list[Piece]) -> list[Piece]:
        mirrored = [piece.at(self.setting.length - piece.x, piece.y) for piece in pieces]
        for piece in mirrored:
            piece.activations = 0
        return mirrored

    def cleared(self) -> "Situation":
        """As the next activation begins (T17, T37)."""
        twin = self.copy()
        twin.ours = [piece.at(piece.x, piece.y) for piece in self.ours]
        for piece in twin.ours:
            if piece.down > 0 and piece.slot != self.holder and self.active != LOOSE:
                piece.down -= 1
            if self.tokens == 0:
                piece.activations = 0
        if self.tokens == 0:
            twin._draw_tokens(False)
            # T16: a second draw running lowers the level for both teams.
            turned = self.setting.drop_turns_both
            twin.rival_time = self.time if turned else max(0, self.rival_time - twin.tokens)
        return twin

    def challenged(self) -> "Situation":
        """A defender rolls for the ball, so the attack is not stalling (T44)."""
        if self.must_reach == NOT_JUDGED:
            return self
        twin = self.copy()
        twin.must_reach = NOT_JUDGED
        return twin

    def judged_now(self) -> bool:
        """Whether this activation is the last of a draw in which nobody has challenged (T44)."""
        return self.tokens == 0 and self.must_reach != NOT_JUDGED

    def stalled(self) -> bool:
        """Whether the attack loses the ball if the activation ends so."""
        return self.judged_now() and (self.ball[0] < self.must_reach or self._walled_in())

    def _walled_in(self) -> bool:
        setting, near = self.setting, False
        for mate in self.ours:
            near = near or (
                mate.slot != self.holder and mate.far_from(self.ball) < 2.0 * setting.base
            )
        if not near:
            return False
        state = setting.scratch.begin(self.seat)
        for piece in self.ours + self.theirs:
            player = setting.scratch.place(piece.ratings.player)
            player.at = point_of(state.pitch, self.seat, (piece.x, piece.y))
        state.ball = point_of(state.pitch, self.seat, self.ball)
        if self.holder != LOOSE:
            state.holder = self.ours[self.holder].ratings.player.index
        return walled_in(state)

    def goes_on(self) -> bool:
        """Whether the attack has another activation."""
        return self.time > 0 and not self.stalled()

    def on_ground(self) -> bool:
        return self.holder == LOOSE or self.ours[self.holder].down > 0

    def ball_reach(self) -> float:
        return self.setting.touch if self.holder == LOOSE else self.setting.base

    def piece_of(self, player: Player) -> Piece:
        side = self.ours if player.seat == self.seat else self.theirs
        for piece in side:
            if piece.ratings.player.index == player.index:
                return piece
        raise LookupError(player.id)

    def rerated(self, state: TakkureState, player: Player) -> "Situation":
        """With the player's ratings as it is in another state."""
        ratings = Ratings(self.setting.scratch, state.players[player.index], state.ledger)
        return self.with_ratings(ratings, ratings)

    def as_in(self, state: TakkureState) -> "Situation":
        """With everybody's ratings and falls, and any new places, as they are in another state."""
        found = self.copy()
        for old in self.ours + self.theirs:
            was = old.ratings.player
            player = state.players[was.index]
            found = found.rerated(state, player)
            x, y = (old.x, old.y) if player.at == was.at else spot_of(state, player.at)
            piece = found.piece_of(player).at(x, y)
            piece.down = player.down if player.on_pitch else _GONE
            piece.order = old.order if player.order is was.order else player.order
            found = found.with_ours(piece) if was.seat == self.seat else found.with_theirs(piece)
        carrier = state.carrier()
        if carrier is None:
            return found.dropped(spot_of(state, state.ball))
        return found.with_ball(found.piece_of(carrier)) if carrier.seat == self.seat else found

    def with_ratings(self, ratings: Ratings, tired: Ratings) -> "Situation":
        old = self.piece_of(ratings.player)
        piece = old.at(old.x, old.y)
        piece.ratings, piece.tired = ratings, tired
        return (
            self.with_ours(piece) if ratings.player.seat == self.seat else self.with_theirs(piece)
        )


def _pieces(state: TakkureState, scratch: Scratch, seat: int) -> list[Piece]:
    pieces: list[Piece] = []
    for player in state.side(seat):
        ratings = Ratings(scratch, player)
        tiring = seat == state.attacker and 0 < player.activations < TIRING_TOKEN
        x, y = spot_of(state, player.at)
        piece = Piece(len(pieces), ratings, ratings.tired() if tiring else ratings, x, y)
        piece.down = player.down
        piece.activations = player.activations
        if player.order is not Order.TACKLE or player.reached:
            piece.order = player.order
        pieces.append(piece)
    return pieces


def _plays(state: TakkureState, seat: int, viewer: int, rng: Rng) -> list[Play]:
    """A rival's plays that have not been shown are guessed, even where the state holds them."""
    team = state.teams[seat]
    names = team.plays
    if seat != viewer or HIDDEN in names:
        unseen = [name for name in team.club.plays if name not in team.shown]
        names = team.shown + [rng.take(unseen) for _ in range(len(names) - len(team.shown))]
    plays = [state.rules.plays[name] for name in names if name not in team.used]
    return [play for play in plays if _playable(state, play)]


def _playable(state: TakkureState, play: Play) -> bool:
    entry = play.entry
    if entry.requirement is None or entry.settled:
        return not entry.settled
    return state.holder != NONE and may_play(state, state.holder, entry)


def _time(state: TakkureState, seat: int) -> int:
    draws = state.level - (0 if state.teams[seat].time_active else 1)
    return draws * state.rules.activation_tokens


def situation_of(state: TakkureState, viewer: int, rng: Rng) -> Situation:
    seat = state.attacker
    plays = [_plays(state, 0, viewer, rng), _plays(state, 1, viewer, rng)]
    route = [spot_of(state, point) for point in state.declared]
    setting = Setting(state)
    ours, theirs = _pieces(state, setting.scratch, seat), _pieces(state, setting.scratch, 1 - seat)
    situation = Situation(setting, seat, ours, theirs, plays, route)
    if must_gain_ground(state):
        situation.must_reach = setting.must_reach(state.depth_at_draw)
    situation.ball = spot_of(state, state.ball_at())
    situation.tokens = state.tokens
    situation.level = state.level
    situation.rival_ready = state.teams[1 - seat].time_active
    situation.time = state.tokens + _time(state, seat)
    situation.rival_time = _time(state, 1 - seat)
    for piece in situation.ours:
        if piece.ratings.player.index == state.holder:
            situation.holder = piece.slot
        if piece.ratings.player.index == state.active and state.first is not FirstKind.WAIT:
            situation.active = piece.slot
    return situation.moved() if state.phase is Phase.DEFENCE else situation
