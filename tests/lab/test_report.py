"""The HTML report and the spreadsheet."""

import base64
import copy
import csv
import io
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from arbitro.core.basics import NOBODY
from arbitro.games import find_game
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.totals import Totals
from arbitro.lab.plan import Plan, Version
from arbitro.lab.reports.html import report
from arbitro.lab.reports.spreadsheet import spreadsheet
from arbitro.lab.reports.wording import Wording
from tests.lab.support import QUICK, SHORT, outcome, played, quick_plan

AWKWARD = "=1+1 <b>$x^$ 龍"


class Page(HTMLParser):
    """A report's tags and text, and the text of each chart by its description."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.charts = set(), "", {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        attributes = dict(attrs)
        assert "href" not in attributes
        if "src" in attributes:
            kind, _, data = attributes["src"].partition(",")
            assert kind == "data:image/svg+xml;base64"
            drawn = " ".join(ElementTree.fromstring(base64.b64decode(data)).itertext())
            self.charts[attributes["alt"]] = self.charts.get(attributes["alt"], "") + drawn

    def handle_data(self, data):
        self.text += f"{data}\n"


@pytest.fixture(scope="module")
def awkward():
    game = find_game("kumite")
    data = copy.deepcopy(game.house.data)
    data["fighters"]["goro"]["name"] = {"en": AWKWARD, "es": AWKWARD}
    version = Version.of(game.load(data), "</title><script>@pack", SHORT)
    plan = Plan("kumite", (version,), 12, 7, ("random", "random"), "goro", "zuri")
    return plan, played(plan)


def test_the_kumite_report_has_every_part_and_names_stay_text(awkward):
    plan, results = awkward
    page = Page(report(Wording(plan, "en"), results))
    parts = {"Fighters", "Matchups", "The advantage of going first", "How matches end", "Cards"}
    assert parts | {"Mat", "Rounds"} <= set(page.charts)
    assert "n=12" in page.charts["Matchups"]
    assert AWKWARD in page.charts["Fighters"]
    for text in (AWKWARD, "</title><script>@pack", "(bot: random)", "Seed\n7"):
        assert text in page.text
    assert not page.tags & {"script", "b", "link"}


def test_the_takkure_report_has_heat_maps_in_spanish(arbitro, tmp_path):
    line = "simulate takkure --bots random -n 30 --workers 1 --report new/r.html --lang es"
    assert arbitro(line).status == 0
    html = (tmp_path / "new" / "r.html").read_text(encoding="utf-8")
    assert '<html lang="es">' in html
    assert sum("sentido del ataque" in chart for chart in Page(html).charts.values()) >= 2


def test_a_game_that_tallies_nothing_still_has_a_report():
    totals = Totals()
    totals.add(outcome(first=NOBODY))
    page = Page(report(Wording(quick_plan(1), "en"), Results([totals], done=[(1, 2)])))
    assert "Home wins: 1" in page.text
    assert "Cards" not in page.charts


def test_a_comparison_has_a_report_and_a_spreadsheet(arbitro, tmp_path):
    arbitro(
        f"compare {QUICK} --home goro --away zuri -n 12 --workers 1 --report r.html --csv r.csv"
    )
    page = Page((tmp_path / "r.html").read_text(encoding="utf-8"))
    assert {"Before", "After", "Change, in points"} <= set(page.charts)
    assert "Rounds, per match: from" in page.text
    rows = csv.DictReader(io.StringIO((tmp_path / "r.csv").read_text(encoding="utf-8-sig")))
    rounds = {row["Measure"]: float(row["Value"]) for row in rows if row["Name"] == "Rounds"}
    assert rounds["Change"] == pytest.approx(rounds["After"] - rounds["Before"], abs=1e-5)
    assert rounds["Change"] < 0


@pytest.mark.parametrize(("language", "separator", "point"), [("en", ",", "."), ("es", ";", ",")])
def test_no_cell_is_a_formula_and_numbers_are_numbers(awkward, language, separator, point):
    plan, results = awkward
    data = spreadsheet(Wording(plan, language), results)
    assert data.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert not [cell for row in rows for cell in row[:4] if cell.startswith(tuple("=+-@"))]
    goro = next(row for row in rows if row[1] == f"'{AWKWARD}")
    value, low, high, n = (float(cell.replace(point, ".")) for cell in goro[4:])
    assert point in goro[5] + goro[6]
    assert low <= value <= high
    assert n == 12
