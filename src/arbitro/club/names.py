"""Players' names: how they are shown, and when two spellings are one name."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

from arbitro.core.authoring.problems import nearest

LONGEST_NAME = 80
_SHORTLIST = 5

# Pasted names bring invisible marks, some of which would reverse the text that follows them.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Without case, accents or spaces. Signs count, since a nickname may have nothing else."""
    letters = unicodedata.normalize("NFKD", re.sub("[’‘`´]", "'", name)).casefold()
    return "".join(_ACCENTS.sub("", letters).split())


def likely_name(name: str, names_by_key: Mapping[str, str]) -> str:
    """The name that was probably meant. `nearest` alone is too slow on hundreds of long names."""
    letter_pairs = set(pairwise(f" {name_key(name)} "))

    def likeness(key: str) -> float:
        others = set(pairwise(f" {key} "))
        return len(letter_pairs & others) / len(letter_pairs | others)

    return nearest(name, [names_by_key[k] for k in nlargest(_SHORTLIST, names_by_key, likeness)])
