"""What is stored about a match besides its history. Later versions must go on reading it."""

from typing import Literal

from pydantic import BaseModel, Field

from arbitro.core.basics import NOBODY, Json
from arbitro.core.instructions import Instructions
from arbitro.server.matches.requests import Challenge, Ending, Mode, TimeBank


class SeatHolder(BaseModel):
    name: str = ""
    side: str | None = None
    bot: str | None = None
    seated: bool = True


class MatchRow(BaseModel):
    """Of a fixed size, however long the match. A new field needs a default."""

    id: str
    game: str
    rules_version: int
    mode: Mode
    content: str
    pack: str | None = None
    players: tuple[SeatHolder, SeatHolder]
    options: Json = {}
    position: Json | None = None
    real_dice: bool = False
    clock: int | None = None
    bank: TimeBank | None = None
    claim_after: int | None = None
    played_on: bool = False
    """Whether it began partway through another match."""
    rated: bool = False
    challenge: Challenge | None = None
    event: str | None = None
    created: float
    updated: float

    status: Literal["waiting", "playing", "finished"] = "waiting"
    to_act: int = NOBODY
    winner: int = NOBODY
    abandoned: bool = False
    ending: Ending | None = None

    deadline: float | None = None
    ran_out: int | None = None
    bot_failures: int = 0
    waiting_since: float | None = None
    """`banks` and `away` are as of this moment. None while no person's decision is awaited."""
    banks: list[float] | None = None
    away: list[float] = [0, 0]

    undo_offer: int | None = None
    undo_requests: list[int] = [0, 0]
    """For each seat, those that were not granted."""
    undo_declined: tuple[int, int] | None = None
    """The seat that was last refused, and the version at which it was."""
    instructions: tuple[Instructions, Instructions] = Field(
        default_factory=lambda: (Instructions(), Instructions())
    )
    wants_hints: list[bool | None] = [None, None]
    """For each seat, None until he has asked or answered."""
    rematch_offer: int | None = None
    next_match: str | None = None

    revision: int = 0
    version: int = 0
    inputs: int = 0
    events: int = 0
    chat: int = 0
    undos: int = 0
    undone_to: int = 0
    """How many events the last undo left standing."""
    revoked_at: int = 0
    """The revision at which a token was last revoked."""
    keys: list[str] = []
    """Digests of the latest commands' keys, to know one that is resent."""

    @property
    def sides(self) -> tuple[str, str] | None:
        home, away = self.players[0].side, self.players[1].side
        return None if home is None or away is None else (home, away)

    @property
    def allows_aids(self) -> bool:
        """Hints and undo."""
        return not self.rated and self.event is None

    @property
    def invites(self) -> bool:
        """Whether its player may hand out the free seat. In an event, that is his rival's."""
        return self.status == "waiting" and self.event is None

    @property
    def bot_to_act(self) -> str | None:
        return None if self.to_act == NOBODY else self.players[self.to_act].bot
