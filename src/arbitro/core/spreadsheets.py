"""CSV as each language's spreadsheets read it, in which no cell can be taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_NUMBER = "0.######"


def write_csv(rows: Iterable[Iterable[str | int | float]], language: str) -> bytes:
    """With a byte-order mark, without which Excel garbles accents. Numbers keep six decimals."""
    from babel.numbers import format_decimal, get_decimal_symbol

    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";" if get_decimal_symbol(language) == "," else ",")
    for row in rows:
        writer.writerow(
            [
                _escaped(cell)
                if isinstance(cell, str)
                # Adding zero turns -0.0 into 0.0.
                else format_decimal(round(cell, 6) + 0, _NUMBER, language)
                for cell in row
            ]
        )
    return stream.getvalue().encode("utf-8-sig")


def _escaped(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescaped(text: str) -> str:
    """A cell's text without the apostrophe that kept it from being a formula."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text, 1) else text
