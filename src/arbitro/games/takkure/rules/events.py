"""Everything that the rules tell of. A player is named by his id, and a point is in thousandths."""

from typing import Literal

from typing_extensions import TypedDict

from arbitro.core.declarations import event
from arbitro.games.takkure.rules.vocabulary import (
    FirstKind,
    Injury,
    Order,
    Result,
    Stall,
    TestKind,
    TokenUse,
)

Point = list[int]

# Parts that several events share


class Score(TypedDict):
    home: int
    away: int


class Dice(TypedDict):
    seat: int
    sides: int
    dice: list[int]


class Trail(TypedDict):
    """`path` begins where he stood."""

    player: str
    path: list[Point]
    inches: float


class Fatigue(TypedDict):
    """His tokens after the change."""

    player: str
    active: int
    inactive: int


class TakkureModifier(TypedDict):
    """Worded by the message `code`."""

    code: str
    params: dict[str, str | int]
    value: int
    rule: str


# Before the match and between its parts


@event("takkure-lined-up")
class LinedUp(TypedDict):
    seat: int
    players: list[str]


@event("takkure-drew", secret=("card",))
class Drew(TypedDict):
    seat: int
    card: str


@event("takkure-chose-plays", secret=("plays",))
class ChosePlays(TypedDict):
    seat: int
    plays: list[str]


@event("takkure-discarded")
class Discarded(TypedDict):
    seat: int
    card: str


@event("takkure-half-time")
class HalfTime(Score):
    pass


@event("takkure-won")
class Won(Score):
    seat: int


@event("takkure-drawn")
class Drawn(Score):
    pass


@event("takkure-deserted")
class Deserted(TypedDict):
    seat: int


@event("takkure-wiped-out")
class WipedOut(TypedDict):
    seat: int


@event("takkure-both-wiped-out")
class BothWipedOut(TypedDict):
    pass


# The kick-off


@event("takkure-coin")
class Coin(Dice):
    kicking_seat: int


@event("takkure-kick-off")
class KickOff(TypedDict):
    seat: int
    half: int


@event("takkure-returned")
class Returned(TypedDict):
    player: str


@event("takkure-set-up")
class SetUp(TypedDict):
    seat: int


@event("takkure-aimed")
class Aimed(TypedDict):
    seat: int


@event("takkure-ball-landed")
class BallLanded(TypedDict):
    seat: int
    to: Point


@event("takkure-scattered")
class Scattered(Dice):
    slid: bool
    centre: Point
    to: Point


@event("takkure-caught-kick")
class CaughtKick(TypedDict):
    seat: int
    player: str


# The clock


@event("takkure-tokens-drawn")
class TokensDrawn(TypedDict):
    seat: int
    level: int


@event("takkure-turnover")
class Turnover(TypedDict):
    seat: int


@event("takkure-cleared")
class Cleared(TypedDict):
    seat: int
    tokens: int


@event("takkure-stall-warning")
class StallWarning(TypedDict):
    """`inches` is the ground that is still to be gained, with so many `tokens` left."""

    seat: int
    reason: Stall
    inches: float
    tokens: int


@event("takkure-stalled")
class Stalled(TypedDict):
    seat: int
    reason: Stall


# An activation


@event("takkure-activated")
class Activated(TypedDict):
    seat: int
    player: str
    first: FirstKind | Literal["stay"]


@event("takkure-moved")
class Moved(Trail):
    pass


@event("takkure-pushed")
class Pushed(Trail):
    pass


@event("takkure-closed-in")
class ClosedIn(Trail):
    pass


@event("takkure-rose")
class Rose(TypedDict):
    player: str
    left: int


@event("takkure-ordered")
class Ordered(TypedDict):
    player: str
    order: Order


@event("takkure-test")
class Tested(Dice):
    """`kept` dice were not rolled again. `expected` is the mean of `successes`, in thousandths."""

    player: str
    test: TestKind
    kept: list[int]
    target: int
    base: int
    modifiers: list[TakkureModifier]
    successes: int
    expected: int
    result: Result


@event("takkure-annulled")
class Annulled(TypedDict):
    player: str
    rival_player: str


@event("takkure-tied")
class Tied(TypedDict):
    player: str
    rival_player: str


@event("takkure-scrum")
class Scrum(TypedDict):
    players: list[str]


@event("takkure-scrum-tied")
class ScrumTied(TypedDict):
    players: list[str]


@event("takkure-tackle-short")
class TackleShort(TypedDict):
    player: str


@event("takkure-tackled")
class Tackled(TypedDict):
    seat: int
    player: str
    rival_player: str
    critical: bool
    at: Point


@event("takkure-charged")
class Charged(TypedDict):
    player: str
    rival_player: str
    critical: bool


@event("takkure-dodged")
class Dodged(TypedDict):
    player: str


@event("takkure-stole")
class Stole(TypedDict):
    seat: int
    player: str


@event("takkure-passing")
class Passing(TypedDict):
    seat: int
    player: str
    receiver: str
    at: Point
    band: int


@event("takkure-pass-too-long")
class PassTooLong(TypedDict):
    player: str


@event("takkure-received")
class Received(TypedDict):
    seat: int
    player: str


@event("takkure-dropped")
class Dropped(TypedDict):
    seat: int
    player: str


@event("takkure-picked-up")
class PickedUp(TypedDict):
    seat: int
    player: str


@event("takkure-try")
class Scored(TypedDict):
    seat: int
    player: str
    at: Point


@event("takkure-no-try")
class NoTry(TypedDict):
    seat: int
    player: str


# Cards and team tokens


@event("takkure-card-played")
class CardPlayed(TypedDict):
    seat: int
    card: str
    player: str


@event("takkure-card-stopped")
class CardStopped(TypedDict):
    """What it takes to play it was not met after all."""

    card: str
    player: str


@event("takkure-card-cancelled")
class CardCancelled(TypedDict):
    card: str
    player: str


@event("takkure-card-taken-back")
class CardTakenBack(TypedDict):
    seat: int
    card: str


@event("takkure-hand-shown")
class HandShown(TypedDict):
    seat: int
    hand_card: list[str]


@event("takkure-plays-regained")
class PlaysRegained(TypedDict):
    seat: int
    plays: list[str]


@event("takkure-rerolls")
class Rerolls(TypedDict):
    player: str
    ability: str


@event("takkure-tokens-paid")
class TokensPaid(TypedDict):
    player: str
    count: int


@event("takkure-tokens-lost")
class TokensLost(TypedDict):
    player: str
    count: int


@event("takkure-score-changed")
class ScoreChanged(TypedDict):
    seat: int
    score: int


@event("takkure-activations-changed")
class ActivationsChanged(TypedDict):
    seat: int
    tokens: int


@event("takkure-shifted")
class Shifted(Trail):
    pass


@event("takkure-sent-off")
class SentOff(TypedDict):
    seat: int
    player: str


@event("takkure-clock-run")
class ClockRun(TypedDict):
    level: int


@event("takkure-die-changed")
class DieChanged(TypedDict):
    player: str
    faces: list[int]
    result: Result


@event("takkure-took-ball")
class TookBall(TypedDict):
    seat: int
    player: str


@event("takkure-order-annulled")
class OrderAnnulled(TypedDict):
    player: str


@event("takkure-action-lost")
class ActionLost(TypedDict):
    player: str


@event("takkure-inactive-fatigue")
class InactiveFatigue(Fatigue):
    pass


@event("takkure-injury-changed")
class InjuryChanged(TypedDict):
    player: str
    face: int
    injury: Injury


@event("takkure-play-laid", secret=("play",))
class PlayLaid(TypedDict):
    seat: int
    players: list[str]
    count: int
    play: str


@event("takkure-play-shown")
class PlayShown(TypedDict):
    seat: int
    play: str


@event("takkure-token-gained")
class TokenGained(TypedDict):
    player: str
    count: int


@event("takkure-token-spent")
class TokenSpent(TypedDict):
    player: str
    count: int
    use: TokenUse


# Fatigue and injury


@event("takkure-fatigue-gained")
class FatigueGained(Fatigue):
    pass


@event("takkure-fatigue-turned")
class FatigueTurned(Fatigue):
    pass


@event("takkure-fatigue-removed")
class FatigueRemoved(Fatigue):
    pass


@event("takkure-fell")
class Fell(TypedDict):
    player: str


@event("takkure-bruised")
class Bruised(TypedDict):
    player: str
    bruises: int
    body: int


@event("takkure-healed")
class Healed(TypedDict):
    player: str


@event("takkure-injured")
class Injured(TypedDict):
    seat: int
    player: str


@event("takkure-injury-roll")
class InjuryRoll(Dice):
    player: str
    injury: Injury


@event("takkure-will-return")
class WillReturn(TypedDict):
    player: str


@event("takkure-out")
class Out(TypedDict):
    player: str


@event("takkure-unable")
class Unable(TypedDict):
    player: str


# Only in the records of earlier releases


@event("takkure-card-failed")
class CardFailed(TypedDict):
    card: str
    player: str


@event("takkure-card-rerolls")
class CardRerolls(TypedDict):
    player: str
    card: str


@event("takkure-skill-rerolls")
class SkillRerolls(TypedDict):
    player: str
    skill: str


@event("takkure-card-recalled")
class CardRecalled(TypedDict):
    seat: int
    card: str


@event("takkure-overdrive")
class Overdrive(Fatigue):
    pass
