"""What the server sends. Seats are 0 (home), 1 (away) and -1 (nobody, or a spectator)."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from arbitro.core.basics import Json
from arbitro.core.content import Blurb, Name
from arbitro.core.questions import Note
from arbitro.core.stored_view import StoredView
from arbitro.server.http.markdown import Prose
from arbitro.server.matches.requests import Challenge, Ending, Mode

Status = Literal["waiting", "playing", "finished", "outdated", "broken"]
Pictures = dict[str, dict[str, str]]


class Refusal(BaseModel):
    """`code` is the id of a message in the catalogues, and `params` are its arguments."""

    code: str
    rule: str
    params: Json


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    database: str


class CalculatorInfo(BaseModel):
    name: str
    question: Json = Field(description="The JSON Schema of the question.")


class GameInfo(BaseModel):
    id: str
    rules_version: int
    bots: list[str]
    calculators: list[CalculatorInfo]
    standing_answers: list[str]


class HouseRule(BaseModel):
    key: str
    value: Any
    default: Any


class Details(BaseModel):
    """What does not change during a match. `catalogue` and `glossary` are by language."""

    catalogue: dict[str, Json]
    glossary: dict[str, dict[str, dict[str, str]]]
    pack: str | None
    house_rules: list[HouseRule] = Field(description="The ⚙ values that differ from ours.")
    changed: dict[str, list[str]] = Field(description="By section, the entries that a pack sets.")
    pictures: Pictures = Field({}, description="By section and entry, the hash of its picture.")
    rest: str | None = Field(
        None, description="Of a large pack: where to GET `catalogue`, `glossary` and `changed`."
    )


class Player(BaseModel):
    name: str
    side: str | None
    bot: str | None
    seated: bool


class MatchEvent(TypedDict):
    """Each of `changes` is a path and a value, to set on the board as of the previous event."""

    code: str
    rule: str
    params: Json
    changes: NotRequired[list[Any]]


class PromptInfo(BaseModel):
    seat: int
    kind: str
    rule: str
    params: Json


class RollInfo(BaseModel):
    seat: int
    kind: str
    rule: str
    count: int
    sides: int
    params: Json = Field(description="With `seat`, the arguments of the message `GAME-roll-KIND`.")


class Clock(BaseModel):
    seconds: int
    remaining: float | None = Field(description="Seconds left for this decision, if it is timed.")
    ran_out: int | None = Field(None, description="The seat whose time-out made the latest move.")


class Bank(BaseModel):
    seconds: int
    increment: int
    remaining: list[float] = Field(description="Seconds left for each seat.")


class ChatLine(BaseModel):
    seat: int
    text: str
    at: float


class MatchSummary(BaseModel):
    """A line of "my matches". Times are seconds since 1970."""

    id: str
    game: str
    mode: Mode
    status: Status
    players: list[Player]
    seats: list[int] = Field(description="The seats that this token holds.")
    to_act: int
    your_turn: bool
    winner: int = Field(description="-1 until the match ends, and for a draw.")
    pack: str | None
    clock: Clock | None
    bank: Bank | None = None
    timing: int | None = Field(None, description="The seat whose time is running.")
    claim_after: int | None = Field(
        None, description="Online, how long a player may be away before the win can be claimed."
    )
    ending: Ending | None = Field(None, description="How a finished match ended, if that is known.")
    rated: bool = False
    aids: bool = Field(True, description="Whether hints and undo are allowed.")
    challenge: Challenge | None = Field(None, description="How the free seat was offered.")
    event: str | None = Field(None, description="The id of the event that it is a pairing of.")
    next_match: str | None = Field(description="The rematch, which the same token opens.")
    created: float
    updated: float


class Snapshot(MatchSummary):
    """All that one seat may know. Keep `events_from` of your events, and add `events` to them."""

    seat: int = Field(description="Whose view this is.")
    version: int = Field(description="Rises when the position changes. Commands quote it.")
    revision: int = Field(description="Rises at every change, chat and offers included.")
    cursor: str = Field(description="Send it back to get only what is new.")
    details: Details | None = Field(description="Present when `events_from` is 0.")
    real_dice: bool
    board: Json | None
    hand: Json | None
    prompt: PromptInfo | None
    roll: RollInfo | None = Field(description="The real dice that the match waits for.")
    controls: Json | None = Field(description="Present when this seat must decide.")
    options: list[Json]
    default: Json | None
    standing: list[str] = Field(description="This seat's standing answers.")
    skipped: list[Note] = Field(description="Why this seat was lately not asked, or was.")
    wait_to_pass: bool = Field(
        description="Whether the page delays a pass, and gives it if no card fits."
    )
    view: StoredView | None = Field(None, description="For `arbitro.view_from_snapshot`.")
    events_from: int
    events: list[MatchEvent]
    chat_from: int
    chat: list[ChatLine]
    can_undo: bool = Field(description="Whether this seat may take back its last decision.")
    undo_seat: int | None = Field(None, description="Which of the token's seats may do so, if any.")
    undo_offer: int | None = Field(description="The seat that asks to undo.")
    rematch_offer: int | None
    hints: bool = Field(False, description="Whether `GET /hint` is allowed.")
    hints_offer: int | None = Field(None, description="The seat that asks to allow hints.")
    away: list[float] = Field(
        [0, 0], description="How long each seat had been away at `waiting_since`."
    )
    waiting_since: float | None = Field(None, description="Since when `timing` has been running.")
    bot_failures: int = Field(0, description="How often a bot failed, and the default was played.")
    can_call_off: bool = Field(False, description="Whether the match has hardly begun.")
    problem: Refusal | None = Field(None, description="Why it is `outdated` or `broken`.")


class Ahead(BaseModel):
    """A seat's next prompt, as it would be after the steps of a plan."""

    board: Json
    hand: Json
    prompt: PromptInfo
    controls: Json
    options: list[Json]


class Seated(BaseModel):
    """Keep the token: it is shown once, and the server stores only its hash."""

    id: str
    token: str
    seats: list[int]


class Links(BaseModel):
    invitation: str | None = Field(description="A code for `join`, while the seat is free.")
    spectator: str = Field(description="A token that sees only public facts.")


class Transfer(BaseModel):
    code: str = Field(description="A code for `join`. Using it revokes the token that made it.")


class Invitation(BaseModel):
    kind: Literal["invitation", "transfer"]
    match: MatchSummary = Field(description="Its `seats` are those on offer.")
    details: Details


class MatchList(BaseModel):
    matches: list[MatchSummary]
    missing: list[str] = Field(description="Ids that were deleted, or whose seat was moved.")


class Replay(BaseModel):
    """A record, ready to show. Boards come from the events' changes, starting from `{}`."""

    game: str
    players: list[Player]
    finished: bool
    winner: int
    details: Details
    events: list[MatchEvent]


class LessonInfo(BaseModel):
    id: str
    title: Name | None
    summary: Blurb | None
    stops: int = Field(description="How many replies complete it.")


class LessonState(BaseModel):
    lesson: LessonInfo
    complete: bool
    say: Blurb | None
    prose: dict[str, Prose] = Field(description="By language, `say` with its Markdown parsed.")
    wanted: Json | None = Field(description="The action asked for; null if he only reads on.")
    adjusted: bool = Field(description="Whether the script's choice replaced his last reply.")
    snapshot: Snapshot


class SnapshotMessage(BaseModel):
    type: Literal["snapshot"]
    snapshot: Snapshot
    time: float | None = Field(None, description="The server's, to compare with `waiting_since`.")


class AckMessage(BaseModel):
    """The command is stored."""

    type: Literal["ack"]
    key: str | None


class ErrorMessage(BaseModel):
    type: Literal["error"]
    key: str | None
    status: int
    error: Refusal


class PongMessage(BaseModel):
    type: Literal["pong"]


ServerMessage = Annotated[
    SnapshotMessage | AckMessage | ErrorMessage | PongMessage, Field(discriminator="type")
]
