"""What the page sends, over HTTP or a WebSocket."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.plans import MOST_STEPS
from arbitro.core.record import CONTROL_CHARACTERS
from arbitro.server.limits import CHAT_LENGTH, NAME_LENGTH

Mode = Literal["bot", "shared", "online"]
Ending = Literal["played", "conceded", "time", "claimed", "called-off", "abandoned"]
Challenge = Literal["open", "direct", "declined"]
Language = Literal["en", "es"]

_PLAIN = f"^[^{CONTROL_CHARACTERS}]*$"
PlayerName = Annotated[str, StringConstraints(max_length=NAME_LENGTH, pattern=_PLAIN)]
ChatText = Annotated[str, StringConstraints(min_length=1, max_length=CHAT_LENGTH, pattern=_PLAIN)]
Word = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$", max_length=64)]
Cursor = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}\.[0-9]{1,9}\.[0-9]{1,9}$")]
Seat = Annotated[int, Field(ge=0, le=1)]
Seconds = Annotated[int, Field(ge=1, le=14 * 86_400)]
Viewpoint = Annotated[int, Field(ge=-1, le=1)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TimeBank(Body):
    """A player's time for the whole match. He loses if it runs out."""

    seconds: Seconds
    increment: int = Field(0, ge=0, le=86_400, description="Added after each of his decisions.")


class Timing(Body):
    clock: Seconds | None = Field(
        None, description="Seconds for each decision, after which its default is played."
    )
    bank: TimeBank | None = Field(None, description="Instead of `clock`.")
    claim_after: Seconds | None = Field(
        None,
        description="Online, how long a player may be away before his rival can claim the win. "
        "Null chooses a time that suits the clock.",
    )

    @model_validator(mode="after")
    def _has_one_clock(self) -> Self:
        if self.clock is not None and self.bank is not None:
            raise ArbitroError("clock-or-bank")
        return self


class NewMatch(Timing):
    game: Word
    mode: Mode = "bot"
    seat: Seat | None = Field(0, description="The creator's seat; null draws it.")
    sides: tuple[Word | None, Word | None] = Field(
        (None, None), description="Home and away. An unnamed side is drawn, or left to the guest."
    )
    names: tuple[PlayerName, PlayerName] = ("", "")
    bot: Word = "standard"
    options: Json = Field({}, description="The game's own options; see its reference page.")
    real_dice: bool = Field(False, description="Ask for dice rolled by hand. Not online.")
    pack: str | None = Field(None, description="A content pack, as TOML.")
    position: Json | None = Field(
        None, description="Where to start, as a scenario's `[position]`. Not online."
    )
    rated: bool = Field(False, description="Online, with no pack. It allows no hints or undo.")
    listed: bool = Field(False, description="Offer the free seat to anybody, as an open challenge.")
    rival: Word | None = Field(None, description="Or offer it to the player with this id.")

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.position is not None and self.mode == "online":
            raise ArbitroError("positions-are-local")
        if (self.rated or self.listed or self.rival) and self.mode != "online":
            raise ArbitroError("challenges-are-online")
        if self.listed and self.rival:
            raise ArbitroError("listed-or-direct")
        if self.rated and self.pack is not None:
            raise ArbitroError("rated-needs-house-content")
        return self


class PackText(Body):
    pack: str


class Join(Body):
    name: PlayerName = ""
    side: Word | None = Field(None, description="Used if the host left the guest's side open.")
    options: Json = Field({}, description="Only his own seat's part counts, such as his deck.")
    key: Annotated[Word, StringConstraints(min_length=16)] | None = Field(
        None, description="Random and secret. Resending it gives the same token again."
    )


class Ticket(Body):
    id: Word
    token: Word


class Tickets(Body):
    tickets: list[Ticket] = Field(max_length=500)


class Supposition(Body):
    after: list[Json] = Field([], max_length=MOST_STEPS, description="The steps of a plan so far.")


class Proposal(Supposition):
    """An action to preview."""

    action: Json


class Keyed(Body):
    key: Word | None = Field(None, description="Unique to this command, so that it can be resent.")


class Act(Keyed):
    type: Literal["act"]
    version: int = Field(description="Of the snapshot in which the action was chosen.")
    action: Json
    then: list[Json] = Field(
        [], max_length=MOST_STEPS, description="A plan: his answers to the prompts that follow."
    )


class Standing(Keyed):
    """Replace the seat's standing answers for this match."""

    type: Literal["standing"]
    answers: list[Word] = Field(max_length=20)


class GiveDice(Keyed):
    type: Literal["dice"]
    version: int
    faces: list[int] | None = Field(max_length=200, description="Null lets the server roll.")


class Undo(Keyed):
    """Take back one's last decision. Online, it asks the rival.

    At a shared screen, it is refused once the rival has made a decision of his own.
    """

    type: Literal["undo"]
    version: int


class AnswerUndo(Keyed):
    type: Literal["answer-undo"]
    version: int
    accept: bool


class Concede(Keyed):
    type: Literal["concede"]


class Claim(Keyed):
    """Win an online match whose other player has been away for `claim_after` seconds."""

    type: Literal["claim"]


class CallOff(Keyed):
    """End an online match with no winner, if it has hardly begun or could be claimed."""

    type: Literal["call-off"]


class Here(Keyed):
    """Say that one has not gone. Any other command says so too."""

    type: Literal["here"]


class Rematch(Keyed):
    """Offer or accept a rematch; with `accept` false, decline or withdraw it."""

    type: Literal["rematch"]
    accept: bool = True


class Say(Keyed):
    type: Literal["chat"]
    text: ChatText


class Rewind(Keyed):
    """Go on under today's rules, keeping the moves on which the old and the new agree."""

    type: Literal["rewind"]


class Abandon(Keyed):
    """End an outdated or broken match, with no winner."""

    type: Literal["abandon"]


_Move = Act | Standing | GiveDice | Undo | AnswerUndo | Rewind
_End = Concede | Claim | CallOff | Abandon
Command = Annotated[_Move | _End | Here | Rematch | Say, Field(discriminator="type")]


class Hello(Body):
    """A socket's first message. Sent again, it changes the seat viewed or the cursor."""

    type: Literal["hello"]
    token: Word
    seat: Viewpoint | None = None
    cursor: Cursor | None = None


class Ping(Body):
    type: Literal["ping"]


ClientMessage = Annotated[
    Hello | Ping | _Move | _End | Here | Rematch | Say,
    Field(discriminator="type"),
]


class LessonProgress(Body):
    replies: list[Json | None] = Field(
        [], max_length=200, description="So far: an action where one was asked, null to read on."
    )
    cursor: Cursor | None = None


class LessonProposal(LessonProgress):
    action: Json
