"""Joining two sets of changes to a pack, entry by entry."""

from collections.abc import Mapping
from typing import Any, Literal

from arbitro.core.basics import Json
from arbitro.workshop.overlay import ALL

Choice = Literal["mine", "theirs"]

Path = tuple[str, ...]
"""What is merged as a whole: the name, an entry, a ⚙ value, a picture, or `without` a section."""

_FIXED = ("format", "game", "house")


def changed_paths(before: Json, after: Json) -> list[Path]:
    old, new = _parts(before), _parts(after)
    return [path for path in new | old if old.get(path) != new.get(path)]


def merge(
    base: Json, mine: Json, theirs: Json, choices: Mapping[str, Choice]
) -> tuple[Json, list[Path]]:
    """Three valid documents as one, and the paths on which they disagree and no choice is given.

    `choices` are by dotted path.
    """
    old, ours, merged = _parts(base), _parts(mine), _parts(theirs)
    conflicts = []
    for path in changed_paths(base, mine):
        agreed = merged.get(path) in (old.get(path), ours.get(path))
        choice = "mine" if agreed else choices.get(".".join(path))
        if choice is None:
            conflicts.append(path)
        elif choice == "mine" and path in ours:
            merged[path] = ours[path]
        elif choice == "mine":
            merged.pop(path, None)
    heading = {key: mine[key] for key in _FIXED}
    return _document({**heading, "house": min(mine["house"], theirs["house"])}, merged), conflicts


def _parts(document: Json) -> dict[Path, Any]:
    """An entry's part is its value and whether it is left out, since those two can conflict."""
    parts: dict[Path, Any] = {}
    for key, value in document.items():
        if key == "name":
            parts[(key,)] = value
        elif key == "pictures":
            parts |= {(key, s, name): each for s in value for name, each in value[s].items()}
        elif key not in (*_FIXED, "without"):
            parts |= {(key, name): (entry, False) for name, entry in value.items()}
    for section, ids in document.get("without", {}).items():
        if ids == ALL:
            parts["without", section] = ALL
        else:
            parts |= {(section, name): (document.get(section, {}).get(name), True) for name in ids}
    return parts


def _document(heading: Json, parts: dict[Path, Any]) -> Json:
    document = dict(heading)
    for path, part in parts.items():
        match path:
            case ("name",):
                document["name"] = part
            case ("pictures", section, name):
                document.setdefault("pictures", {}).setdefault(section, {})[name] = part
            case ("without", section):
                document.setdefault("without", {})[section] = ALL
            case (section, name):
                entry, left_out = part
                if entry is not None:
                    document.setdefault(section, {})[name] = entry
                if left_out and ("without", section) not in parts:
                    document.setdefault("without", {}).setdefault(section, []).append(name)
    return document
