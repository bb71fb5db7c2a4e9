"""Tokens and one-use codes. Only their hashes are stored."""

import base64
import hashlib
import hmac
import secrets
from dataclasses import dataclass
from typing import Literal

from arbitro.core.basics import NOBODY
from arbitro.server.http.errors import HttpError

Kind = Literal["seat", "spectator", "invitation", "transfer"]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derived(token: str, purpose: str) -> str:
    """A token that its parent's holder can make again, so that it need not be stored."""
    digest = hmac.digest(token.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


def hashed(token: str) -> str:
    # 192 random bits need no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass(frozen=True)
class Access:
    """What a token or a code opens. `revision` is the match's when it was looked up."""

    match_id: str
    hash: str
    kind: Kind
    seats: tuple[int, ...]
    expires: float | None = None
    exchanged_for: str | None = None
    revision: int = 0
    device: str | None = None
    """The player's device that it was given to. It ends when that is signed out."""

    def viewing(self, seat: int | None) -> int:
        """The seat asked for. Unasked, it is the token's own, or nobody's at a shared screen."""
        if seat is None:
            return self.seats[0] if len(self.seats) == 1 else NOBODY
        if seat != NOBODY and seat not in self.seats:
            raise HttpError(403, "not-your-seat")
        return seat

    def acting(self, seat: int | None, to_act: int) -> int:
        """The seat that acts. At a shared screen, unless one is named, it is whoever must."""
        self.must_play()
        if (named := self.viewing(seat)) != NOBODY:
            return named
        return to_act if to_act in self.seats else self.seats[0]

    def must_play(self) -> None:
        if not self.seats:
            raise HttpError(403, "spectators-only-watch")


def issued(
    match_id: str, token: str, seats: tuple[int, ...], waiting: bool, device: str
) -> list[Access]:
    """A seat's token, and then those that its holder may hand out, which outlive his device."""
    made = [
        Access(match_id, hashed(token), "seat", seats, device=device or None),
        Access(match_id, hashed(derived(token, "spectator")), "spectator", ()),
    ]
    if waiting:
        invitation = hashed(derived(token, "invitation"))
        made.append(Access(match_id, invitation, "invitation", (1 - seats[0],)))
    return made
