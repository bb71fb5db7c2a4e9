"""A match's fingerprint, by which two runs can be told to have played the same matches."""

import hashlib
import json

from arbitro.core.action import Action
from arbitro.core.flow import Input


def digest(number: int, sides: tuple[str, str], inputs: list[Input], winner: int) -> int:
    """The hash of these four as compact JSON, written by hand since that is much quicker."""
    parts: list[str] = []
    for answer in inputs:
        if isinstance(answer, Action):
            parts.append(answer.dumps())
        elif isinstance(answer, str):
            parts.append(f'"{answer}"')
        else:
            parts.append(f"[{','.join([str(face) for face in answer])}]")
    text = f"[{number},{json.dumps(sides, separators=(',', ':'))},[{','.join(parts)}],{winner}]"
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
