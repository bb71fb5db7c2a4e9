"""How much a fighter cares about each thing."""

from dataclasses import dataclass
from typing import Final


@dataclass
class Style:
    """The defaults are the standard bot's. A 1 scales a usual worth, and a 0 is one it overlooks.

    The others are in points of damage.
    """

    # Where to end a turn.
    caution: float = 1.0  # Out of reach of a rival whose turn is to come.
    closeness: float = 1.0  # Not far from him.
    chase: float = 0.15  # Each square nearer, while he leads on damage.
    daring: float = 0.0  # The share of caution that is dropped while he leads.
    cornering: float = 0.0  # Between him and the middle of the mat.
    edge: float = 1.0  # Clear of a dangerous edge.
    middle: float = 0.02  # Each square from any edge.
    facing: float = 1.0  # With the rival in front.
    flank: float = 0.0  # Out of the rival's front.
    contact: float = 0.0  # Next to him.
    diagonal: float = 0.0  # Corner to corner with him.
    quickness: float = 0.0  # Near him, for each die of Initiative more than his.
    lying: float = 1.0  # On one's feet.

    # Attacking.
    effects: float = 1.0
    holding: float = 0.0  # A hold, over its usual worth.
    felling: float = 0.0  # Likewise a knock-down.
    ring_out: float = 1.0
    wariness: float = 1.0  # Of defence cards.
    blind_side: float = 0.0  # The share of that which is dropped behind the rival.
    on_fire: float = 1.0
    follow_up: float = 1.0  # The later attacks of a combination.
    spare_mp: float = 0.09  # Each MP left for following or leaving.
    attack_card: float = 0.0  # The price of the card itself.
    neutral_card: float = 0.01

    # Basic actions.
    momentum: float = -0.02
    recover: float = 0.4
    guard: float = -0.05  # With nobody in reach.
    guard_in_reach: float = -0.5
    guard_ap: float = 0.04  # Each AP that would then have the extra die.

    # Defending.
    defence: float = 1.0  # AP kept for defence cards.
    defence_ap: float = 1.0  # AP spent on them.
    defence_card: float = 0.0  # The price of the card itself.
    countering: float = 0.1

    # Which cards to keep. One whose use falls below `keep` is discarded.
    keep: float = 0.35
    keep_defence: float = 0.0
    keep_neutral: float = 0.0
    keep_strong: float = 0.0  # An attack's worth.
    keep_cheap: float = 0.0  # Each AP that it does not cost.
    keep_opener: float = 0.0
    keep_few: float = 0.0  # Each attack fewer in the hand.


KEEN: Final = Style(
    caution=1.91, closeness=0.24, chase=0.08, daring=0.15, cornering=0.03, edge=0.42, middle=0.09,
    facing=0.9, flank=0.22, contact=0.07, diagonal=0.08, quickness=-0.04, lying=1.1, effects=1.3,
    holding=-0.11, felling=0.16, ring_out=0.88, wariness=0.72, blind_side=0.44, on_fire=1.21,
    follow_up=1.12, spare_mp=0.18, attack_card=0.0, neutral_card=0.12, momentum=-0.07, recover=0.35,
    guard=-0.2, guard_in_reach=-1.03, guard_ap=-0.03, defence=1.31, defence_ap=0.81,
    defence_card=-0.12, countering=0.34, keep=0.47, keep_defence=-0.16, keep_neutral=-0.17,
    keep_strong=-0.01, keep_cheap=0.04, keep_opener=-0.01, keep_few=0.06,
)  # fmt: skip
"""The experts' and the evaluator's. Its numbers won against nudges of themselves in self-play."""
