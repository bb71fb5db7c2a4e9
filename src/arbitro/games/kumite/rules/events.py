"""Every event, with its parameters. Each code is the id of a message in `locales/*/events.ftl`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from arbitro.core.declarations import event
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Colour,
    Direction,
    HoldEnd,
    InjuryResult,
    Mark,
)


class KumiteModifier(TypedDict):
    """Dice added to a pool or taken from it. `code` and `params` say why."""

    code: str
    params: dict[str, str]
    value: int
    rule: str


class _OfFighter(TypedDict):
    seat: int


class _OfBoth(_OfFighter):
    rival_seat: int


class _OfCard(_OfFighter):
    card: str


class _OfDice(_OfFighter):
    sides: int
    dice: list[int]


class _OfEdge(_OfFighter):
    direction: Direction


# Set-up


@event("kumite-rolled-for-mat")
class RolledForMat(_OfDice):
    total: int


@event("kumite-free-choice")
class FreeChoice(TypedDict):
    pass


@event("kumite-rolled-off")
class RolledOff(_OfDice):
    pass


@event("kumite-mat-settled")
class MatSettled(TypedDict):
    mat: str


@event("kumite-at-home")
class AtHome(_OfFighter):
    pass


@event("kumite-nobody-at-home")
class NobodyAtHome(TypedDict):
    pass


@event("kumite-deck-chosen")
class DeckChosen(_OfFighter):
    deck: str


@event("kumite-mulligan")
class HandExchanged(_OfFighter):
    shown_card: list[str]


@event("kumite-faced")
class Faced(_OfFighter):
    facing: Direction


# A round


@event("kumite-round-began")
class RoundBegan(TypedDict):
    round: int


@event("kumite-drew", secret=("drawn_card",))
class Drew(_OfFighter):
    count: int
    drawn_card: list[str]


@event("kumite-reshuffled")
class Reshuffled(_OfFighter):
    pass


@event("kumite-discarded")
class Discarded(_OfCard):
    pass


@event("kumite-kept")
class Kept(_OfFighter):
    count: int


@event("kumite-rolled")
class Rolled(_OfDice):
    roll: Attribute
    base: int
    modifiers: list[KumiteModifier]
    successes: int
    expected: int


@event("kumite-rerolled")
class Rerolled(_OfDice):
    colour: Colour
    replaced: int
    successes: int
    expected: int
    total: int


@event("kumite-initiative")
class WonInitiative(_OfFighter):
    pass


@event("kumite-points")
class GotPoints(_OfFighter):
    mp: int
    ap: int


@event("kumite-turn-began")
class TurnBegan(_OfFighter):
    pass


@event("kumite-turn-ended")
class TurnEnded(_OfFighter):
    pass


@event("kumite-three-in-a-row")
class ThreeInARow(_OfFighter):
    pass


@event("kumite-on-fire")
class OnFire(_OfFighter):
    pass


@event("kumite-knocked-out")
class KnockedOut(_OfBoth):
    pass


@event("kumite-won-on-damage")
class WonOnDamage(_OfFighter):
    damage: int
    against: int


@event("kumite-drawn")
class Drawn(TypedDict):
    damage: int


# Moves and basic actions


@event("kumite-stepped")
class Stepped(_OfFighter):
    square: str
    cost: int


@event("kumite-turned")
class Turned(_OfFighter):
    facing: Direction
    cost: int


@event("kumite-built-momentum")
class BuiltMomentum(_OfFighter):
    pass


@event("kumite-healed")
class Healed(_OfFighter):
    amount: int
    stamina: int


@event("kumite-dropped")
class Dropped(_OfFighter):
    facing: NotRequired[Direction]


@event("kumite-rose")
class Rose(_OfFighter):
    facing: NotRequired[Direction]


@event("kumite-on-guard")
class OnGuard(_OfFighter):
    pass


@event("kumite-struggled")
class Struggled(_OfFighter):
    pass


@event("kumite-tried-to-escape")
class TriedToEscape(_OfFighter):
    pass


@event("kumite-still-held")
class StillHeld(_OfFighter):
    pass


# Techniques


@event("kumite-attacked")
class Attacked(_OfCard):
    colour: Colour
    opportunity: int


@event("kumite-defended")
class Defended(_OfCard):
    colour: Colour


@event("kumite-undefended")
class Undefended(_OfFighter):
    pass


@event("kumite-played")
class Played(_OfCard):
    pass


@event("kumite-hit")
class Hit(_OfCard):
    impacts: int


@event("kumite-missed")
class Missed(_OfCard):
    pass


@event("kumite-succeeded")
class Succeeded(_OfCard):
    pass


@event("kumite-resisted")
class Resisted(_OfFighter):
    impacts: int
    unsavable: int
    saved: int
    damage: int


@event("kumite-injury")
class InjuryRolled(_OfDice):
    injury: InjuryResult


@event("kumite-damaged")
class Damaged(_OfFighter):
    damage: int
    stamina: int


@event("kumite-gained")
class Gained(_OfFighter):
    amount: int
    points: Literal["ap", "mp"]


@event("kumite-drained")
class Drained(_OfFighter):
    amount: int
    points: Literal["ap", "mp"]


@event("kumite-shifted")
class Shifted(_OfFighter):
    square: str


@event("kumite-swapped")
class Swapped(_OfBoth):
    pass


# Pushes and conditions


@event("kumite-pushed")
class Pushed(_OfFighter):
    squares: int
    direction: Direction
    square: str


@event("kumite-hit-ropes")
class HitRopes(_OfEdge):
    pass


@event("kumite-rebounded")
class Rebounded(_OfFighter):
    amount: int


@event("kumite-hit-fence")
class HitFence(_OfEdge):
    pass


@event("kumite-hit-wall")
class HitWall(_OfEdge):
    pass


@event("kumite-ring-out")
class RingOut(_OfEdge):
    rival_seat: int


@event("kumite-lost-by-ring-out")
class LostByRingOut(_OfEdge):
    rival_seat: int


@event("kumite-knocked-down")
class KnockedDown(_OfFighter):
    pass


@event("kumite-blinded")
class Blinded(_OfFighter):
    round: int


@event("kumite-marked-next")
class MarkedNext(_OfFighter):
    condition: Mark


@event("kumite-marked-now")
class MarkedNow(_OfFighter):
    condition: Mark


@event("kumite-muddled")
class Disoriented(_OfDice):
    lost_attribute: list[Attribute]
    missing: int


@event("kumite-held")
class Held(_OfBoth):
    reversal: bool


@event("kumite-freed")
class Freed(_OfFighter):
    cause: HoldEnd


# What only abilities do


@event("kumite-paid-stamina")
class PaidStamina(_OfFighter):
    amount: int
    stamina: int


@event("kumite-tokens")
class TokensChanged(_OfFighter):
    count: int


@event("kumite-placed")
class Placed(_OfFighter):
    square: str


@event("kumite-ceased")
class Ceased(_OfFighter):
    condition: str


@event("kumite-lost-card")
class LostCard(_OfCard):
    pass


@event("kumite-showed-hand")
class ShowedHand(_OfFighter):
    shown_card: list[str]


@event("kumite-took-back")
class TookBack(_OfCard):
    pass


@event("kumite-found")
class Found(_OfCard):
    pass


@event("kumite-shuffled-back")
class ShuffledBack(_OfCard):
    pass


@event("kumite-cancelled")
class Cancelled(_OfCard):
    pass


@event("kumite-effects-cancelled")
class EffectsCancelled(_OfCard):
    pass


@event("kumite-tested")
class Tested(_OfFighter):
    passed: bool


@event("kumite-rolled-die")
class RolledDie(_OfDice):
    pass


@event("kumite-rolled-again")
class RolledAgain(_OfDice):
    old: list[int]
    total: int


@event("kumite-successes-changed")
class SuccessesChanged(_OfFighter):
    total: int


@event("kumite-damage-changed")
class DamageChanged(_OfFighter):
    damage: int


@event("kumite-injury-changed")
class InjuryChanged(_OfFighter):
    total: int
    injury: InjuryResult


@event("kumite-altered")
class Altered(_OfFighter):
    """What a card or a trait has added to something that shows no modifiers of its own."""

    ability: str
    what: Literal["impacts", "ap", "mp"]
    amount: int


@event("kumite-turn-too-long")
class TurnTooLong(_OfFighter):
    pass
