"""A game's rules page, `locales/LANG/rules.md`, divided into chapters and rules."""

import re
from functools import cache

from pydantic import BaseModel, Field

from arbitro.core.language import say
from arbitro.games import find_game
from arbitro.server.http.markdown import Prose, parse, prose

_HEADING = re.compile(r"([A-Z]\d+)? ?(.*)")
# The source names a ⚙ value by its key, and the reader sees the label that it has in the workshop.
_KEY = re.compile(r"`(\w+)`")
_RULE_CITED = re.compile(r" \([A-Z]\d+\)$")


class Rule(BaseModel):
    id: str = Field(description="Empty for a passage that is not a numbered rule.")
    title: str
    body: Prose


class Chapter(BaseModel):
    title: str
    rules: list[Rule]


def chapters(source: str) -> list[Chapter]:
    """`##` starts a chapter and `###` a rule. The introduction is a chapter with no title."""
    found = [Chapter(title="", rules=[])]
    for node in parse(source):
        rules = found[-1].rules
        if node.tag == "h2":
            found.append(Chapter(title=node.children[0].content, rules=[]))
        elif node.tag == "h3":
            rule_id, title = _HEADING.findall(node.children[0].content)[0]
            rules.append(Rule(id=rule_id, title=title, body=[]))
        elif node.tag != "h1":
            if not rules:
                rules.append(Rule(id="", title="", body=[]))
            rules[-1].body += prose([node])
    return [chapter for chapter in found if chapter.rules]


@cache
def rulebook(game_id: str, language: str) -> list[Chapter]:
    page = find_game(game_id).folder / "locales" / language / "rules.md"
    if not page.exists():
        return []

    def label(key: re.Match[str]) -> str:
        return f"*{_RULE_CITED.sub('', say(language, f'{game_id}-rule-{key[1]}'))}*"

    return chapters(_KEY.sub(label, page.read_text(encoding="utf-8")))
