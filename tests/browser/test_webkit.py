"""The main flows in WebKit, with a real pointer. Chromium's tests go into the details."""

import sys

import pytest

from arbitro.scenarios.lessons import lessons_of
from tests.browser.screens import SCREENS, Things, is_ready
from tests.browser.support import WIDEST
from tests.browser.takkure_coach import LOCATE, wanted_in
from tests.browser.webkit import webkit
from tests.support.server import wait_until

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK's driver is for Linux"),
    pytest.mark.xdist_group("webkit"),
]

COMMIT = "[data-commit]"
SEEDED = ["Seed 1", ""]


@pytest.fixture(scope="module")
def _opened(server, tmp_path_factory):
    with webkit(server.url, tmp_path_factory.mktemp("webkit")) as window:
        window.open("")
        window.evaluate("""localStorage["arbitro.speed"] = '{"version": 1, "value": "instant"}'""")
        window.reload()
        yield window


@pytest.fixture
def window(_opened):
    _opened.driver.set_window_size(1280, 850)
    yield _opened
    assert _opened.faults() == []


def narrowed(window):
    """As near to a phone as the browser's own toolbar allows."""
    window.driver.set_window_size(400, 800)
    window.until("innerWidth < 500")


def test_every_screen_opens_and_fits_a_narrow_window(window):
    narrowed(window)
    things = Things(window.evaluate)
    for address, landmark in SCREENS.items():
        window.open("nowhere")
        window.find("main [role=alert]")
        window.open(address.format_map(things))
        window.until(is_ready(landmark))
        assert window.evaluate(f"{WIDEST} <= innerWidth"), address
        assert window.faults() == [], address


def pixel(window, point):
    return window.evaluate(f"({LOCATE})(...arguments)", window.find("[role=application]"), point)


def centre(window, player):
    return window.evaluate(f"({LOCATE})(arguments[0])", window.find(f"[data-player='{player}']"))


def answer_takkure(window, action):
    if action["kind"] == "move":
        window.drag(centre(window, action["player"]), pixel(window, action["to"]))
    elif action["kind"] == "kick":
        window.drag(*[centre(window, action["player"])] * 2)
    elif "at" in action:
        window.drag(*[pixel(window, action["at"])] * 2)
    else:
        window.click("[data-offer]")
    with window.moving():
        window.click(COMMIT)


def test_a_kick_off_lesson_is_completed_on_the_pitch_through_a_reload(window):
    narrowed(window)
    window.open("lesson/takkure/kick-off")
    for action in wanted_in(lessons_of("takkure")["kick-off"]):
        assert window.settle() == ("deciding" if action else "reading")
        if action:
            answer_takkure(window, action)
        else:
            window.reload()
            with window.settle() and window.moving():
                window.click("[data-next]")
    assert window.settle() == "over"


def test_a_run_is_dragged_in_a_match_and_the_bot_answers(window):
    things = Things(window.evaluate)
    position = {"ball": "home:wing", "home": {"wing": {"at": [8, 4]}}}
    ticket = things.match("takkure", mode="bot", bot="novice", names=SEEDED, position=position)
    carrier = things.of_match(ticket, "")["board"]["ball"]["holder"]
    window.open(f"match/{ticket['id']}")
    assert window.settle() == "deciding"
    answer_takkure(window, {"kind": "move", "player": carrier, "to": [10000, 4000]})
    window.find(".board[data-prompt=second_action]")
    players = things.of_match(ticket, "")["board"]["players"]
    assert next(each["at"] for each in players if each["id"] == carrier) == pytest.approx(
        [10000, 4000], abs=300
    )


def answer_kumite(window):
    """With a card if one is ready, and else with the plainest choice."""
    choices = ".choosing button", ".arrow", "[data-prompt=turn] .hand .ready", ".closer"
    first = "arguments[0].find((each) => document.querySelector(each))"
    with window.moving():
        window.click(window.until(first, choices))
        window.click(COMMIT)


def test_a_kumite_match_is_played_online_to_its_end_and_replayed(window):
    things = Things(window.evaluate)
    rules = 'rules = { rounds = 1, home_start = "d4", away_start = "d5" }'
    pack = f'format = 1\ngame = "kumite"\nname = "Short"\n{rules}\n'
    host = things.match("kumite", mode="online", names=SEEDED, pack=pack, options={"mat": "ring"})
    window.open(f"match/{host['id']}")
    code = window.find("input[readonly]").get_attribute("value").rpartition("/")[2]
    guest = things.call("POST", f"matches/{host['id']}/join", {"name": "Bea"}, code, stranger=True)
    while (now := things.of_match(guest, ""))["status"] == "playing":
        if now["your_turn"]:
            act = {"type": "act", "version": now["version"], "action": now["default"]}
            things.of_match(guest, "/commands", act)
        else:
            window.find(f".stage[data-phase=deciding][data-version='{now['version']}']")
            answer_kumite(window)
    assert window.settle() == "over"
    window.open(f"replay/{host['id']}")
    window.find(".board-box svg")


def test_a_pack_is_imported_from_a_file_edited_and_saved(window, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('format = 1\ngame = "kumite"\nname = "From a file"\n', encoding="utf-8")
    window.open("workshop")
    window.find(".starts input[type=file]").send_keys(str(file))
    window.find(".tiles li", "From a file")
    pack = Things(window.evaluate).call("GET", "packs")["packs"][0]["id"]
    window.open(f"workshop/{pack}/cards/jab")
    name = """[...document.querySelectorAll("input")].find((each) => each.value === "Jab")"""
    window.until(name).send_keys(" Two")
    window.click("button", "Save")
    text = f"fetch('/api/packs/{pack}/text').then((answer) => answer.text())"
    wait_until(lambda: "Jab Two" in window.evaluate(text), pause=0.2)
