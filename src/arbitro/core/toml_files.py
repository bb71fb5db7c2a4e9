"""The one place where a user's TOML is read, in a time that grows in step with its length."""

import re
import tomllib

from arbitro.core.basics import Json
from arbitro.core.errors import ContentError

_DEEPEST_KEY = 32
_LONGEST_QUOTE = 80

_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
_LONG_STRING = r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|\'\'\'(?:[^']|'(?!''))*+'{0,5}'''
_KEY_PART = rf"(?>[\w-]+|{_STRING})"
_TOKEN = re.compile(
    rf"(?P<comment>#.*)|{_LONG_STRING}"
    rf"|(?P<deep>(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{_DEEPEST_KEY}}})|{_KEY_PART}"
)


class TomlError(ContentError):
    """`line` is 0 where the fault has no one place."""

    @property
    def line(self) -> int:
        return int(self.params["line"])


def parse_toml(text: str) -> Json:
    # tomllib takes quadratic time and memory over the parts of one dotted key.
    for token in _TOKEN.finditer(text):
        if token["deep"]:
            raise TomlError("toml-too-deep", line=text.count("\n", 0, token.start()) + 1)
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError as error:
        raise TomlError("toml-too-deep", line=0) from error
    except ValueError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        twice = re.search("twice|overwrite|Duplicate", str(error))
        shown = "".join(filter(str.isprintable, lines[line - 1].strip()[:_LONGEST_QUOTE]))
        raise TomlError("toml-twice" if twice else "not-toml", line=line, text=shown) from error


def comments(text: str) -> set[str]:
    return {token["comment"].strip() for token in _TOKEN.finditer(text) if token["comment"]}
