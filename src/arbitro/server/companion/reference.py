"""The quick reference: a game's Markdown template, filled from its content and its own tables."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from arbitro.server.companion.keeping import companion_of
from arbitro.server.matches.contents import Edition

_FOLDER = Path(__file__).parent


@cache
def _file(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def policy() -> str:
    """The page is one file, so that it can be kept for use offline."""
    style, script = (
        base64.b64encode(hashlib.sha256(_file(name).encode()).digest()).decode()
        for name in ("reference.css", "search.js")
    )
    sources = f"style-src 'sha256-{style}'; script-src 'sha256-{script}'; img-src 'self'"
    return f"default-src 'none'; {sources}; base-uri 'none'; frame-ancestors 'none'"


def _plain(value: object) -> str:
    """A pack's words stay text: as entities, its punctuation is neither Markdown nor HTML."""
    return "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in str(value))


def _span(numbers: list[int]) -> str:
    run = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}–{numbers[-1]}" if run else ", ".join(map(str, numbers))


def page(edition: Edition, language: str, house: bool) -> str:
    from babel.numbers import format_decimal
    from jinja2 import Environment, StrictUndefined
    from markdown_it import MarkdownIt

    game, content = edition.game, edition.content
    say = companion_of(edition).words((content.sides[0], content.sides[-1]), language)
    markdown = Environment(finalize=_plain, undefined=StrictUndefined, trim_blocks=True)
    markdown.filters |= {
        "span": _span,
        "inches": lambda n: f"{format_decimal(n, locale=language)}″",
    }
    template = game.folder / "companion" / f"reference.{language}.md"
    values = {**content.data["rules"], **companion_of(edition).reference(say)}
    source = markdown.from_string(template.read_text(encoding="utf-8")).render(values)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    sections = [parser.render(f"## {part}") for part in f"\n{source}".split("\n## ")[1:]]
    return (
        Environment(autoescape=True, undefined=StrictUndefined)
        .from_string(_file("reference.html"))
        .render(
            say=say,
            game=game.id,
            house=house,
            sections=sections,
            style=_file("reference.css"),
            script=_file("search.js"),
        )
    )
