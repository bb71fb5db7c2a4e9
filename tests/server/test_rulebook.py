import json
import re

import pytest

from arbitro.core.language import LANGUAGES
from arbitro.games import find_game
from arbitro.server.games.rulebook import chapters
from arbitro.server.http.markdown import Element, parse, prose
from tests.server.players import ok


def test_html_links_and_pictures_stay_text():
    (paragraph,) = prose(parse("A <b>2</b> & [x](y.html) ![z](z.png)\nand on"))
    assert "".join(paragraph.children) == "A <b>2</b> & x z and on"


def test_a_page_is_divided_into_chapters_and_rules():
    opening, play = chapters("# Game\r\nHi.\r\n## Play\r\n### X1 Melé\r\n- **[House]** Roll.")
    assert (opening.title, opening.rules[0].id) == ("", "")
    (rule,) = play.rules
    assert (play.title, rule.id, rule.title) == ("Play", "X1", "Melé")
    assert Element(tag="strong", children=["[House]"]) in rule.body[0].children[0].children


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_served_with_none_of_its_markup(client, game, language):
    source = (find_game(game).folder / "locales" / language / "rules.md").read_text("utf-8")
    book = ok(client.get(f"/api/games/{game}/rules/{language}"))
    ids = [rule["id"] for chapter in book for rule in chapter["rules"] if rule["id"]]
    assert ids == re.findall(r"^### ([A-Z]\d+)", source, re.MULTILINE)
    assert not re.search(r"\*|`|\|--|[a-z]_[a-z]|\"code\"", json.dumps(book))
