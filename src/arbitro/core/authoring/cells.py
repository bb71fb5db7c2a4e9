"""A spreadsheet's cell, and its numbers: as typed, or once Excel has taken `6/3` for a date."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from arbitro.core.authoring.names import UnreadableError
from arbitro.core.authoring.problems import quoted

DateOrder = Literal["day-first", "month-first"]

_UNIT = r"""(?:\s*(?:["″”“]{1,2}|''|’’|in|pulg\.?|d6?|ap|pa))?"""
_NUMBER = re.compile(rf"'?([+-]?\d{{1,6}}(?:[.,]\d{{1,15}})?(?:e[+-]?0?\d)?){_UNIT}", re.IGNORECASE)
_ENGLISH = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPANISH = ("ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic")
_EXCEL_EPOCH = date(1899, 12, 30)
_FOLLOWS_THE_COMPUTER = ("mm-dd-yy", "m/d/yy h:mm")
"""Excel's built-in short dates, which each computer shows in its own order."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    day: date | None = None
    """Set where the workbook holds a date, and then `shown_as` is its number format."""
    shown_as: str = ""
    broken: bool = False
    """An error value, or a formula that was never calculated."""


def whole_number(text: str) -> int:
    found = _NUMBER.fullmatch(re.sub("[−–]", "-", text.strip()))
    # 1.000 is a thousand to some and one to others.
    if found and not re.search(r"[.,]\d{3}$", found[1]):
        value = float(found[1].replace(",", "."))
        if abs(value - round(value)) < 1e-9:
            return round(value)
    raise UnreadableError("workshop-not-whole", value=quoted(text))


@dataclass(frozen=True)
class AccidentalDate:
    """A date that was typed as numbers. `order` is set where the cell shows how."""

    day: int
    month: int
    year: int = 0
    order: DateOrder | None = None
    spanish: bool = False
    """Its month is named in Spanish, so the whole file was typed day first."""


def accidental_date(cell: Cell) -> AccidentalDate | None:
    if cell.day:
        return AccidentalDate(
            cell.day.day, cell.day.month, cell.day.year, _shown_order(cell.shown_as)
        )
    text = cell.text.casefold()
    if found := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)(?:[ t]00:00(?::00)?)?", text):
        return AccidentalDate(int(found[3]), int(found[2]), int(found[1]))
    if found := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4}|\d\d)(?: 0?0:00(?::00)?)?", text):
        # Shown in the order in which it was typed, whichever of the two is really the day.
        return AccidentalDate(int(found[1]), int(found[2]), int(found[3]), "day-first")
    if re.fullmatch(r"[345]\d{4}", text):
        day = _EXCEL_EPOCH + timedelta(int(text))
        return AccidentalDate(day.day, day.month, day.year)
    return _with_named_month(text)


def _with_named_month(text: str) -> AccidentalDate | None:
    found = re.fullmatch(
        r"(?P<day>\d\d?)[-/ ](?:de )?(?P<month>[a-z]{3})[a-z]*\.?(?:[-/ ]\d{2,4})?", text
    ) or re.fullmatch(r"(?P<month>[a-z]{3})[a-z]*\.?[-/ ](?P<day>\d\d?)", text)
    if found and found["month"] in _ENGLISH:
        return AccidentalDate(int(found["day"]), _ENGLISH.index(found["month"]) + 1)
    if found and found["month"] in _SPANISH:
        month = _SPANISH.index(found["month"]) + 1
        return AccidentalDate(int(found["day"]), month, order="day-first", spanish=True)
    return None


def _shown_order(number_format: str) -> DateOrder | None:
    """Google Sheets and LibreOffice give a date the format in which it was typed."""
    shown = number_format.casefold().replace("\\", "")
    if shown not in _FOLLOWS_THE_COMPUTER:
        if re.match(r"dd?/mm?(?!m)", shown):
            return "day-first"
        if re.match(r"mm?/dd?", shown):
            return "month-first"
    return None


def recovered_pair(cell: Cell, found: AccidentalDate, order: DateOrder | None) -> tuple[int, int]:
    # A cell's format may be that of another computer, so its owner's word comes first.
    order = (order or found.order) if cell.day else (found.order or order)
    if order is None and found.day != found.month:
        raise UnreadableError("workshop-date-unsure", value=cell.text, a=found.day, b=found.month)
    return (found.month, found.day) if order == "month-first" else (found.day, found.month)


def typed_pair(text: str) -> tuple[int, int]:
    halves = re.split(r"\s*[/|\\⁄∕–-]\s*", text)
    if len(halves) != 2 or not all(halves):
        raise UnreadableError("workshop-not-pair", value=quoted(text))
    return whole_number(halves[0]), whole_number(halves[1])


def number_list(cell: Cell) -> list[int]:
    """Such as `1 2`, `1, 2`, `1.ª y 2.ª`, or the 1.2 that Excel makes of `1,2`."""
    text = re.sub(r"\.?[ªº°]|(?<=\d)(?:st|nd|rd)|[.,]0+$", "", cell.text.casefold())
    parts = [part for part in re.split(r"[\s,;./|+&–-]+", text) if part not in ("", "y", "and")]
    if not all(part.isascii() and part.isdigit() and len(part) < 4 for part in parts):
        raise UnreadableError("workshop-not-numbers", value=quoted(cell.text))
    numbers = [int(part) for part in parts]
    if len(numbers) == 2 and re.search("[–-]", text) and numbers[1] - numbers[0] > 1:
        raise UnreadableError("workshop-range-unsure", value=cell.text, a=numbers[0], b=numbers[1])
    return numbers
