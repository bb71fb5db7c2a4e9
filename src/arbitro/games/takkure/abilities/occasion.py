"""What the rules pass along when they announce a moment or ask for a modifier."""

from typing import Final

from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.vocabulary import NONE

NO_FACES: Final[list[int]] = []


class Occasion:
    """`name` is the kind of test, action, order, card or table, and `subject` whom it befalls.

    `at` is where he rolls, `rival` whom he is up against, and `receiver` and `band` are a pass's.
    `tiring` asks how things will be once he has taken a fatigue token (T40).
    """

    __slots__ = ("at", "band", "faces", "name", "rank", "receiver", "rival", "subject", "tiring")

    def __init__(self, name: str, subject: int, at: Point, rival: int = NONE) -> None:
        self.name = name
        self.subject = subject
        self.at = at
        self.rival = rival
        self.receiver = NONE
        self.band = NONE
        self.tiring = False
        self.faces = NO_FACES
        self.rank = 0


PLAIN: Final = Occasion("", NONE, (0, 0))
