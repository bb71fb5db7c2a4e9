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
    caution=1.37, closeness=0.412, chase=0.139, daring=-0.01, cornering=0.015, edge=1.158,
    middle=0.041, facing=0.92, flank=0.38, contact=-0.022, diagonal=-0.072, quickness=-0.016,
    lying=1.221, effects=1.389, holding=0.187, felling=0.298, ring_out=1.05, wariness=1.224,
    blind_side=0.297, on_fire=0.833, follow_up=1.239, spare_mp=0.129, attack_card=-0.018,
    neutral_card=-0.056, momentum=-0.104, recover=0.345, guard=-0.253, guard_in_reach=-0.771,
    guard_ap=0.088, defence=0.789, defence_ap=1.15, defence_card=-0.354, countering=0.305,
    keep=0.451, keep_defence=-0.129, keep_neutral=-0.214, keep_strong=0.037, keep_cheap=0.108,
    keep_opener=0.014, keep_few=0.055,
)  # fmt: skip
"""The experts' and the evaluator's. Its numbers won against nudges of themselves in self-play."""
