"""Inputs that are within the limits on size, and are built to cost as much as they can."""

import io
import json

from openpyxl import Workbook

_ROW = "GYRGYRG"
_WIDEST_ZONE = "/".join([*[_ROW] * 3, "GYR^YRG", *[_ROW] * 3])


def _pack(name, *lines):
    return "\n".join(["format = 1", 'game = "kumite"', f'name = "{name}"', *lines, ""])


def _key(parts):
    return ".".join(["k"] * parts)


def deep_key_pack(parts=200_000):
    """A TOML parser may take a time quadratic in the parts of a dotted key."""
    return _pack("Deep", f"rules = {{{_key(parts)} = 1}}")


def deep_key_scenario(parts=20_000):
    return f'version = 1\ngame = "kumite"\nhome = "rocio"\naway = "goro"\n{_key(parts)} = 1\n'


def wide_zones_pack(edition=0, cards=1_850):
    """Valid. Each square of a zone is one letter here, and an object in the catalogue."""
    card = f'type = "punch", cost = 1, opportunities = [1], zone = "{_WIDEST_ZONE}"'
    return _pack(
        f"Wide {edition}",
        "[cards]",
        *(f'w{n} = {{name = {{en = "W{n}", es = "{n}.{edition}"}}, {card}}}' for n in range(cards)),
    )


def drawing_attacks_pack():
    """Valid. Between two of `drawer`, every card is free and draws more, so a search never ends."""
    draws = ", ".join(['{trigger = "play", effect = "draw", amount = 3}'] * 4)
    card = f'type = "punch", cost = 0, opportunities = [1, 2, 3], zone = "{_WIDEST_ZONE}"'
    card += f", effects = [{draws}]"
    ids = [f"d{number}" for number in range(20)]
    return _pack(
        "Drawing",
        "[cards]",
        *(f'{id} = {{name = {{en = "{id}", es = "{id}"}}, {card}}}' for id in ids),
        "[fighters.drawer]",
        'name = {en = "Drawer", es = "Robador"}',
        *(f"{pool} = 4" for pool in ("initiative", "movement", "action", "dex", "ref", "res")),
        "stamina = 20",
        f"deck = {{{', '.join(f'{id} = 2' for id in ids)}}}",
    )


def long_workbook(rows=4_999, sheets=10):
    book = Workbook(write_only=True)
    for number in range(sheets):
        sheet = book.create_sheet(f"Cards {number}")
        sheet.append(["Name", "Type", "Cost"])
        for row in range(rows):
            sheet.append([f"Trick {number}-{row}", "Neutral", 1])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def record(**fields):
    least = {"format": "arbitro-record", "version": 1, "game": "kumite", "rules_version": 1}
    least |= {"sides": ["rocio", "goro"], "finished": False, "winner": None}
    least |= {"inputs": [], "events": [], "content": {}}
    return json.dumps(least | fields, separators=(",", ":")).encode()


def crowded_record(size=16 << 20):
    """Three bytes of text for each object."""
    return record(content={"filler": [{}] * ((size - 300) // 3)})


def long_record(size=16 << 20, events=60_000):
    """It opens: it has nearly as many values as a record may, and as many bytes."""
    event = {"code": "x" * (size // events - 80), "rule": "", "params": {}, "changes": []}
    first = {**event, "changes": [[["round"], 1]]}
    return record(events=[first, *[event] * (events - 1)])
