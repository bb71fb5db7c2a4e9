"""Finds, in what a player reads, the names that only the program should see."""

import re
from functools import cache

from arbitro.core.language import LANGUAGES, catalogue
from arbitro.games import GAME_IDS, find_game

_LINK_OR_FILE = re.compile(r"https?://\S+|\S+\.(?:toml|json|csv|xlsx|zip|txt|html)\b")
_NEVER_A_WORD = re.compile(
    r"\b[a-z]+(?:_[a-z]+)+\b|\b(?:home|away):\w+|\b(?:undefined|null|NaN)\b|\[object |\{ ?\$"
    rf"|\b(?:page|{'|'.join(GAME_IDS)})-[a-z][\w-]+|\b(?:cards|skills|plays|traits|teams)\.[a-z]\S+"
)
_HYPHENATED = re.compile(r"(?<![\w-])[a-z]+(?:-[a-z]+)+(?![\w-])")


@cache
def _content_ids():
    """The hyphenated ones, less any that a name or a message also uses as a word."""
    sections = [each for game in GAME_IDS for each in find_game(game).house.data.values()]
    ids = {key for section in sections if isinstance(section, dict) for key in section}
    texts = re.sub(r"(?m)^[\w-]+ *=|\[[\w-]+\]", "", "".join(map(catalogue, LANGUAGES)))
    return ids - set(_HYPHENATED.findall(texts))


def raw_ids(text):
    text = _LINK_OR_FILE.sub("", text)
    known = _content_ids()
    return _NEVER_A_WORD.findall(text) + [id for id in _HYPHENATED.findall(text) if id in known]
