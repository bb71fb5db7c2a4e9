"""What a second action rolls, and who opposes it (T26 to T36). Play and odds both start here."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, clearance, within
from arbitro.games.takkure.rules.pitch.movement import touches_ball
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import most_boost
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

BANDS: Final[tuple[int, ...]] = (2 * INCH, 4 * INCH, 8 * INCH)
PASS_MODIFIERS: Final[tuple[int, ...]] = (4, 2, 0, -2)
RECEPTION_MODIFIERS: Final[tuple[int, ...]] = (2, 0, -2, -4)
LONGEST_BAND: Final = 3


@mypyc_attr(acyclic=True)
class Contest:
    """The active player's test against his rivals'. `receiver` and `band` are for a pass."""

    __slots__ = ("at", "band", "own", "receiver", "rivals")

    def __init__(self, own: PlayerTest, rivals: list[PlayerTest], at: Point) -> None:
        self.own = own
        self.rivals = rivals
        self.at = at
        self.receiver: Player | None = None
        self.band = v.NONE

    def splits(self) -> bool:
        """Whether the dice are shared out (T4). A try or a pick-up is a scrum instead (T5)."""
        return self.own.kind is not TestKind.TRY and self.own.kind is not TestKind.PICK_UP

    def out_of_range(self) -> bool:
        """T24: a pass from the ground of over 8" is annulled."""
        return self.band == LONGEST_BAND and self.own.player.down > 0


def band_of(state: TakkureState, at: Point, receiver: Player) -> int:
    """T31: edge to edge, and a distance on a boundary takes the better band."""
    for band in range(LONGEST_BAND):
        if within(at, receiver.at, BANDS[band] + state.pitch.base):
            return band
    return LONGEST_BAND


def tacklers(state: TakkureState) -> list[Player]:
    """Those who reached the carrier and have not rolled yet."""
    return [player for player in state.players if player.order is Order.TACKLE and player.reached]


def tackle_test(state: TakkureState, tackler: Player, carrier: Player) -> PlayerTest:
    test = prepare(state, tackler, TestKind.TACKLE, tackler.at, carrier)
    test.boost = min(tackler.boost, most_boost(state, tackler))
    return test


def tackles_on(state: TakkureState, carrier: Player) -> list[PlayerTest]:
    return [tackle_test(state, tackler, carrier) for tackler in tacklers(state)]


def steal_test(state: TakkureState, stealer: Player, in_flight: bool) -> PlayerTest:
    """T26."""
    carrier = state.carrier()
    test = prepare(state, stealer, TestKind.STEAL, stealer.at, carrier)
    if in_flight:
        test.add(-2, "takkure-modifier-in-flight", "T26")
    elif carrier is None:
        test.add(4, "takkure-modifier-loose-ball", "T26")
    test.boost = min(stealer.boost, most_boost(state, stealer))
    return test


def ball_on_ground(state: TakkureState) -> bool:
    """Whether the ball is loose, or held by a downed attacker."""
    carrier = state.carrier()
    return carrier is None or (carrier.down > 0 and carrier.seat == state.attacker)


def ball_lost(state: TakkureState) -> bool:
    """Whether a defender has the ball, which ends the activation."""
    return state.holder != v.NONE and state.players[state.holder].seat != state.attacker


def steals_on_ground(state: TakkureState) -> list[PlayerTest]:
    if not ball_on_ground(state):
        return []
    return [
        steal_test(state, player, False)
        for player in state.players
        if player.order is Order.STEAL and touches_ball(state, [player.at])
    ]


def pass_contest(state: TakkureState, passer: Player, receiver: Player, at: Point) -> Contest:
    """T24, T31."""
    band = band_of(state, at, receiver)
    own = prepare(state, passer, TestKind.PASS, at, None, band)
    own.add(PASS_MODIFIERS[band], "takkure-modifier-band", "T31", "band", band)
    if passer.down > 0:
        own.add(-2, "takkure-modifier-from-ground", "T24")
    flies = passer.down == 0 or band != LONGEST_BAND
    rivals = tackles_on(state, passer)
    for player in state.players:
        if player.order is Order.STEAL:
            if passer.down > 0 and touches_ball(state, [player.at]):
                rivals.append(steal_test(state, player, False))
            elif flies and clearance(at, receiver.at, player.at, state.pitch.radius) <= 0:
                rivals.append(steal_test(state, player, True))
    contest = Contest(own, rivals, at)
    contest.receiver = receiver
    contest.band = band
    return contest


def reception_test(state: TakkureState, receiver: Player, band: int) -> PlayerTest:
    """T32."""
    test = prepare(state, receiver, TestKind.RECEPTION, receiver.at, None, band)
    test.add(RECEPTION_MODIFIERS[band], "takkure-modifier-band", "T32", "band", band)
    return test


def contest_for(
    state: TakkureState, player: Player, kind: TestKind, at: Point, receiver: Player | None = None
) -> Contest:
    """A pass, pick-up, dodge, charge or try, against the defence as it stands."""
    if receiver is not None:
        contest = pass_contest(state, player, receiver, at)
    elif kind is TestKind.PICK_UP:
        contest = Contest(prepare(state, player, kind, at), steals_on_ground(state), at)
        contest.own.add(4, "takkure-modifier-pick-up", "T33")
    else:
        contest = Contest(prepare(state, player, kind, at), tackles_on(state, player), at)
    contest.own.boost = player.boost
    if state.play_shown and state.rules.plays[state.play].steps:
        bonus = state.rules.plays[state.play].steps[state.play_step].bonus
        if bonus != 0:
            contest.own.add(bonus, "takkure-modifier-play", "T39", "play", state.play)
    return contest
