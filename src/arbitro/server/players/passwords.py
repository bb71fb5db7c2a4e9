"""Setting and checking passwords, with a limit on guesses."""

import asyncio
import secrets
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TypeVar

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.matches.tokens import hashed
from arbitro.server.players import profile
from arbitro.server.players.devices import Player
from arbitro.server.players.models import Credentials, NewCredentials
from arbitro.server.players.tables import attempts, players

T = TypeVar("T")

SHORTEST = 8
_HOUR = 3600

_hasher = PasswordHasher()
# A hash takes 64 MB and a good part of a second, so they wait in line.
_hashing = ThreadPoolExecutor(1, "passwords")


def username_key(username: str) -> str:
    """Case, accents and spacing do not count: a phone's keyboard changes all three."""
    letters = unicodedata.normalize("NFKD", username.casefold())
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(bare.casefold().split())


def _normal(password: str) -> str:
    """Keyboards differ in whether "ñ" is one character or two."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex())


def _matches(stored: str | None, password: str) -> bool:
    """It takes as long for a name that nobody has."""
    try:
        return _hasher.verify(stored or _decoy(), _normal(password))
    except (VerificationError, InvalidHashError):
        return False


async def _slowly(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_hashing, work)


def _count_attempt(connection: sa.Connection, address: str, target: str, limits: Limits) -> str:
    """Counted before it is checked, so that guesses sent together are limited too."""
    now = time.time()
    if connection.dialect.name == "postgresql":
        connection.execute(sa.text(f"LOCK TABLE {attempts.name} IN EXCLUSIVE MODE"))
    connection.execute(sa.delete(attempts).where(attempts.c.at < now - _HOUR))
    attempt = {"id": secrets.token_hex(8), "address": hashed(address), "username": hashed(target)}
    most = {"address": limits.sign_ins_per_hour, "username": limits.wrong_passwords_per_hour}
    for column, limit in most.items():
        same = attempts.c[column] == attempt[column]
        times = connection.scalars(sa.select(attempts.c.at).where(same)).all()
        if len(times) >= limit:
            seconds = int(min(times) + _HOUR - now) + 1
            raise HttpError(429, "too-many-attempts", seconds=seconds, minutes=seconds // 60 + 1)
    connection.execute(sa.insert(attempts).values(**attempt, at=now))
    return attempt["id"]


def _excuse_attempt(connection: sa.Connection, attempt_id: str) -> None:
    connection.execute(sa.delete(attempts).where(attempts.c.id == attempt_id))


def _find(connection: sa.Connection, key: str) -> tuple[str, str | None]:
    row = connection.execute(sa.select(players).where(players.c.username_key == key)).first()
    return (row.id, row.password) if row else ("", None)


def _store(connection: sa.Connection, player_id: str, username: str, password: str) -> None:
    key = username_key(username)
    if _find(connection, key)[0] not in ("", player_id):
        raise HttpError(409, "username-taken", name=username)
    his = sa.update(players).where(players.c.id == player_id)
    connection.execute(his.values(username=username, username_key=key, password=password))
    connection.execute(his.where(players.c.name == "").values(name=username))


class Passwords:
    """As the client at one address may use them."""

    def __init__(self, database: Database, limits: Limits, address: str) -> None:
        self._database = database
        self._limits = limits
        self._address = address

    async def _attempt(self, target: str) -> str:
        return await transact(self._database, _count_attempt, self._address, target, self._limits)

    async def _check(self, target: str, stored: str | None, password: str) -> bool:
        attempt = await self._attempt(target)
        right = await _slowly(partial(_matches, stored, password))
        if right:
            await transact(self._database, _excuse_attempt, attempt)
        return right

    async def identify(self, given: Credentials) -> str:
        """The id of the player whose name and password these are."""
        key = username_key(given.username)
        player_id, stored = await self._database.read(_find, key)
        if not await self._check(f"name {key}", stored, given.password):
            raise HttpError(401, "wrong-name-or-password")
        return player_id

    async def confirm(self, player: Player, password: str) -> None:
        """Counted apart from signing in, so that a stranger's guesses do not stop this."""
        stored = await self._database.read(profile.asks_password, player)
        if stored is not None and not await self._check(
            f"device {player.device}", stored, password
        ):
            raise HttpError(403, "wrong-password")

    async def set(self, player: Player, new: NewCredentials) -> None:
        if not username_key(new.username):
            raise HttpError(422, "username-needed")
        if len(_normal(new.password)) < SHORTEST:
            raise HttpError(422, "password-too-short", least=SHORTEST)
        await self.confirm(player, new.current_password)
        # A name that is taken counts as a failure, or this would list everybody's.
        attempt = await self._attempt(f"choosing {player.id}")
        digest = await _slowly(partial(_hasher.hash, _normal(new.password)))
        await transact(self._database, _store, player.id, new.username.strip(), digest)
        await transact(self._database, _excuse_attempt, attempt)
