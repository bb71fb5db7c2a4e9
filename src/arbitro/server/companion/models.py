"""What the page sends and is sent."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from arbitro.core.companion.screen import TableLayout, TableSheet
from arbitro.server.matches.requests import Body, PlayerName, Word

MOST_TAPS_AT_ONCE = 50

_Text = Annotated[str, StringConstraints(max_length=400, pattern=r"^[ -~]*$")]


class NewTableMatch(Body):
    game: Word
    names: tuple[PlayerName, PlayerName] = Field(("", ""), description="His own, and his rival's.")
    pack: str | None = Field(None, description="A content pack, as TOML.")


class TablePairing(Body):
    event: Word
    pairing: int = Field(ge=0, le=10**9)


class TableJoin(Body):
    code: Word


class TableTap(Body):
    key: Word = Field(description="Random. A tap whose key has been seen is not taken again.")
    tap: _Text = Field(description="A button's or a counter's, `undo KEY` or `cancel QUESTION`.")


class TableTaps(Body):
    taps: list[TableTap] = Field([], max_length=MOST_TAPS_AT_ONCE)
    picks: dict[Word, _Text] = Field({}, max_length=16, description="Those of a look-up.")


class TableSummary(BaseModel):
    id: str
    game: str
    title: str
    result: str | None
    updated: float


class TableScreen(BaseModel):
    id: str
    revision: int
    title: str
    code: str
    reference: str = Field(description="The path of the quick reference for its content.")
    event: str | None
    layout: TableLayout
    question: tuple[str, TableSheet] | None = Field(description="With its name.")
    log: list[str] = Field(description="The newest first.")
    undo: list[str] = Field(description="The keys of the latest taps, the newest last.")
