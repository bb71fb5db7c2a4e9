"""What the routes of packs take and give."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints

from arbitro.core.basics import Json
from arbitro.server.matches.requests import Body, Language, Word
from arbitro.server.workshop.answers import WorkshopPack, WorkshopProblem
from arbitro.workshop.merging import Choice

Number = Annotated[int, Field(ge=1, lt=1 << 31)]
DraftKey = Annotated[str, StringConstraints(max_length=200)]


class KeptPack(BaseModel):
    id: str
    game: str
    name: str
    revision: int
    updated: float
    share_code: str | None


class PackList(BaseModel):
    packs: list[KeptPack]
    used_bytes: int
    most_bytes: int
    unused_picture_bytes: int


class PackPart(BaseModel):
    """An entry, a ⚙ value, a picture or the pack's name, by its path in the pack."""

    path: list[str]
    name: dict[str, str] | None = Field(description="The entry's name, by language.")


class PackConflict(PackPart):
    """Each side's value is null if that side removed it."""

    mine: Any
    theirs: Any


class PackChanges(BaseModel):
    parts: list[PackPart] = Field([], description="The first few.")
    count: int = 0
    restored: int | None = Field(None, description="The revision that this one brought back.")


class PackRevision(BaseModel):
    number: int
    saved: float
    changes: PackChanges


class OpenPack(BaseModel):
    """With no `pack`, this release cannot play it, and `problems` say why."""

    revision: int
    pack: WorkshopPack | None
    problems: list[WorkshopProblem] = []
    merged: bool = Field(False, description="Whether a save was joined with a newer revision.")


class PackSave(Body):
    document: Json = Field(description="A pack as JSON, with the same keys as its TOML.")
    language: Language = "en"
    choices: dict[str, Choice] = Field({}, description="For each conflict, by its dotted path.")
    chosen_at: Number | None = Field(None, description="The revision that had those conflicts.")


class SharedPack(BaseModel):
    game: str
    name: str
    text: str
    changes: PackChanges
    pictures: list[str]


class PackDraft(Body):
    """The unsaved work of one editor."""

    id: Word
    serial: Number = Field(description="It rises with each write, so a late one is ignored.")
    key: DraftKey = Field(description="What is being edited, such as `cards/jab`.")
    format: Number = Field(description="The pack format that its fields are in.")
    edits: Json = Field(description="The fields that differ from what is saved.")
    before: Json = Field({}, description="What was saved in those fields when they were edited.")


class DraftWrite(PackDraft):
    """With no `edits`, the draft is deleted."""

    replaces: tuple[Word, Number] | None = Field(
        None, description="The id and serial of the draft that this editor went on from."
    )


class BrowserPack(Body):
    """A pack as the first release kept it in the browser, with its drafts by key."""

    game: Word
    name: str
    text: str
    updated: float = Field(ge=0, description="In milliseconds.")
    drafts: dict[DraftKey, Json] = Field({}, max_length=1000)


class StoredPicture(BaseModel):
    hash: str
