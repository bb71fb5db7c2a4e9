"""From each released format to the next."""

from arbitro.core.formats import Format

CONTENT = Format()
STATE = Format()
