"""Versions of stored JSON, and the upgrades between them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

from arbitro.core.basics import Json
from arbitro.core.errors import FormatError

Upgrade = Callable[[Json], None]
"""Changes data of one version, in place, into the next. It must use nothing of today's code."""


@dataclass(frozen=True)
class Format:
    """The first upgrade takes version 1 to version 2, and so on. The version is kept at `key`."""

    upgrades: tuple[Upgrade, ...] = ()
    key: str = "format"

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def stamped(self, data: Json) -> Json:
        return {self.key: self.version, **data}

    def upgraded(self, stored: Json) -> Json:
        """The data as today's version has it, without its stamp. With none, it is of version 1."""
        data = dict(stored)
        version = data.pop(self.key, 1)
        if type(version) is not int or not 1 <= version <= self.version:
            raise FormatError("format-unknown", version=str(version), supported=self.version)
        if version < self.version:
            data = deepcopy(data)
        try:
            for upgrade in self.upgrades[version - 1 :]:
                upgrade(data)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise FormatError("format-damaged", version=version) from error
        return data
