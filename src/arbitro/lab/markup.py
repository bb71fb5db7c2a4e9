"""HTML from parts. Only `Markup` passes unescaped, so users' names stay text."""

import base64
from html import escape

from arbitro.lab.tables import Table


class Markup(str):
    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: str) -> Markup:
    """A trailing underscore is dropped from an attribute's name, and others become hyphens."""
    inside = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    opening = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    closing = "" if name in ("img", "meta") else f"</{name}>"
    return Markup(f"<{name}{opening}>{inside}{closing}")


def table(shown: Table, title: str) -> Markup:
    heads = [tag("th", text, scope="col") if text else tag("td") for text in shown.headings]
    rows = [
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, *cells in shown.rows
    ]
    grid = tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *rows))
    return _scrolling(grid, title)


def wide_picture(svg: bytes, description: str, least: float, most: float) -> Markup:
    """It scrolls sideways rather than shrink below `least` rem."""
    frame = tag("div", picture(svg, description), style=f"min-width:{least}rem;max-width:{most}rem")
    return _scrolling(frame, description)


def _scrolling(inside: Markup, title: str) -> Markup:
    """It scrolls sideways on a phone, by touch or by keyboard."""
    return tag("div", inside, class_="scroll", tabindex="0", role="group", aria_label=title)


def picture(svg: bytes, description: str) -> Markup:
    """As an image, so that nothing in it can ever run, and its ids cannot clash."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
    return tag("img", src=source, alt=description)
