"""What the players' routes take and give. Times are seconds since 1970."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from arbitro.server.matches.requests import Body, PlayerName, Ticket, Word

Lesson = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}/[\w-]{1,64}$")]
Preference = bool | int | float | Annotated[str, StringConstraints(max_length=200)]
Password = Annotated[str, StringConstraints(max_length=200)]
LinkKind = Literal["device", "recovery", "owner"]


class Me(BaseModel):
    id: str = Field(description="Empty until he has stored something.")
    username: str | None = Field(description="What he signs in with, if he has a password.")
    asks_password: bool = Field(description="Whether changing it or deleting him needs it here.")
    is_owner: bool = Field(description="Whether `arbitro` opens the browser as him.")
    preferences: dict[str, Preference] = Field(description="`name` is the one that rivals see.")
    lessons: list[str] = Field(description="Those completed, each as `GAME/LESSON`.")


class Changes(Body):
    preferences: dict[Word, Preference] = Field({}, max_length=64)
    lessons: list[Lesson] = Field([], max_length=1_000)

    def cost(self) -> int:
        """Roughly how much work it gives the database, in rows looked up."""
        return 10 * len(self.preferences) + len(self.lessons)


class Held(Changes):
    """What a browser holds by itself. A preference that the player already has is left alone."""

    tickets: list[Ticket] = Field([], max_length=5_000)
    lab_jobs: list[Word] = Field([], max_length=100)

    def cost(self) -> int:
        return super().cost() + len(self.tickets) + 20 * len(self.lab_jobs)


class Visit(BaseModel):
    me: Me
    cookie: Literal["known", "new", "signed-out"] = Field(
        description="Unless it was known, nothing was adopted, and this answer sets another."
    )
    adopted: list[str] = Field(description="The matches and lab jobs sent that are now his.")
    room_address: str | None = Field(
        description="For a page on loopback, the address at which other devices reach the server."
    )


class Device(BaseModel):
    id: str
    label: str
    created: float
    seen: float
    current: bool


class DeviceLink(BaseModel):
    code: str = Field(description="It works once, as the token of `/api/sign-in/link`.")
    seconds: int


class LinkOffer(BaseModel):
    kind: LinkKind
    name: str = Field(description="Of the player that it signs in as.")
    already: bool = Field(description="Whether this device is his already.")
    merges: bool = Field(description="Whether all that this device's player has would become his.")


class Credentials(Body):
    username: PlayerName
    password: Password


class NewCredentials(Credentials):
    current_password: Password = ""


class Confirmation(Body):
    password: Password = ""
