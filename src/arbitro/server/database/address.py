"""Which database a URL names."""

import sqlalchemy as sa

from arbitro.core.errors import ArbitroError
from arbitro.core.folders import data_folder


def parse_address(given: str | None) -> sa.URL:
    """No refusal quotes the URL, since it may hold a password."""
    if not given:
        return sa.URL.create("sqlite", database=str(data_folder() / "arbitro.sqlite3"))
    # The rest of a password with an "@" would be taken for the host, which messages do name.
    if given.startswith("postgres") and given.split(":", 2)[-1].count("@") > 1:
        raise ArbitroError("database-at-in-password")
    try:
        url = sa.make_url(given)
    except (sa.exc.ArgumentError, ValueError):
        raise ArbitroError("database-bad-url") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url
    raise ArbitroError("database-bad-url")
