"""Markdown as a tree for the page to show. It never becomes HTML, so text stays text."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pydantic import BaseModel

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# Of a link or a picture, only the words are kept.
_TAGS = {"p", "h4", "strong", "em", "code", "ul", "ol", "li", "br"}
_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


class Element(BaseModel):
    tag: str
    children: list["Element | str"]


Prose = list[Element | str]


def parse(source: str) -> list["SyntaxTreeNode"]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return SyntaxTreeNode(parser.parse(source)).children


def prose(nodes: Iterable["SyntaxTreeNode"]) -> Prose:
    return [part for node in nodes for part in _parts(node)]


def _parts(node: "SyntaxTreeNode") -> Iterator[Element | str]:
    inside = prose(node.children) if node.children else [node.content]
    if node.type == "softbreak":
        yield " "
    elif node.tag in _TAGS and not node.hidden:
        yield Element(tag=node.tag, children=inside)
    else:
        yield from inside
