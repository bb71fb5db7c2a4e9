import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.language import LANGUAGES
from arbitro.workshop.packs import house_pack, load_pack
from arbitro.workshop.sheets.importing import import_sheets

STORED = Path(__file__).parent / "stored"


def stored(name):
    return (STORED / name).read_text(encoding="utf-8")


def pack_of(body, game="kumite"):
    """The body begins on line 4."""
    return load_pack(f'format = 1\ngame = "{game}"\nname = "Test"\n{body}', "p.toml")


def imported(game, data, **options):
    data = data.encode() if isinstance(data, str) else data
    return import_sheets(house_pack(game), [("f", data)], **options)


def problems(call, *args, **options):
    """What refuses the call. Each problem must have words in both languages."""
    with pytest.raises(ProblemsError) as caught:
        call(*args, **options)
    assert all(caught.value.message(language) for language in LANGUAGES)
    return caught.value.problems


def places(found):
    return [(problem.line, problem.field, problem.code) for problem in found]


def codes(found):
    assert all(each.message(language) for each in found for language in LANGUAGES)
    return [each.code for each in found]


def workbook(rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
