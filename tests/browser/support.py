"""What a browser test does to any game's page."""

import json
import os
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.matches import home_first
from tests.support.raw_ids import raw_ids
from tests.support.server import wait_until

WEB = Path(__file__).parents[2] / "web"
# The same browser without its toolbars, which are built anew for every test's window.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
# In milliseconds. The server's workers have a low priority, so they are slow while other tests run.
PATIENCE = 1000 * int(os.environ.get("ARBITRO_TEST_PATIENCE", "90"))

# The stage is fixed, so what overflows it does not widen the document.
# A hint's reason takes play-outs, which would slow the tests that play whole matches by hints.
_QUICK_HINTS = """() => {
  const plain = (window.plainFetch ??= fetch);
  window.fetch = (url, options) => plain(String(url).replace("/hint?", "/hint?quick=1&"), options);
}"""
WIDEST = "Math.max(...[...document.querySelectorAll('html, .stage')].map(e => e.scrollWidth))"
# All that is read or spoken, but for what is marked as code: a file's text, a key or a command.
_WORDS_SHOWN = """(() => {
    const code = [...document.querySelectorAll('code, pre, kbd')].map(e => e.innerText);
    const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder], svg text')]
        .flatMap(e => [e.ariaLabel, e.title, e.placeholder, e.matches('text') && e.textContent]);
    const text = [document.title, document.body.innerText, ...labels].filter(Boolean).join('\\n');
    return code.reduce((rest, each) => rest.replace(each, ' '), text);
})()"""
_AT_REST = ("deciding", "curtain", "dice", "reading", "over")


def store(page, name, value):
    """Put a value in the browser's storage, for the page to find when it next loads."""
    stored = json.dumps({"version": 1, "value": value})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"arbitro.{name}", stored])


def open_match(page, ticket):
    store(page, "tickets", [{"id": ticket["id"], "token": ticket["token"]}])
    page.goto(f"/#/match/{ticket['id']}")
    page.reload()


def start_match(page, game, **wish):
    """Create a match as `POST /api/matches` does, and open it. Gives its id and token."""
    response = page.request.post("/api/matches", data=home_first(game, wish))
    assert response.ok, response.text()
    open_match(page, response.json())
    return response.json()


def settle(page):
    """Wait until the page needs its user, and give the phase that says for what."""
    resting = ", ".join(f".stage[data-phase={phase}]" for phase in _AT_REST)
    phase = page.locator(resting).get_attribute("data-phase")
    if phase == "deciding":
        # A game's board is loaded on demand, so it may come after the stage.
        page.locator(".board-box svg").first.wait_for(state="attached")
    return phase


def version(page):
    """It rises with each change of the position, and with each step of a lesson or replay."""
    return int(page.locator(".stage").get_attribute("data-version"))


@contextmanager
def moving(page):
    """What is done inside must move the match or the lesson on."""
    before = version(page)
    yield
    expect(page.locator(".stage")).not_to_have_attribute("data-version", str(before))


def agree_to_hints(*pages):
    """In an online match that waits for one of these two pages."""
    deciding = ".stage[data-phase=deciding]"
    asker = wait_until(lambda: next((p for p in pages if p.locator(deciding).count()), None))
    asker.get_by_role("button", name="Hint", exact=True).click()
    expect(asker.get_by_text("You have asked your rival")).to_be_visible()
    rival = pages[pages[0] is asker]
    rival.get_by_role("button", name="Accept").click()
    for page, said in ((asker, "You have asked your rival"), (rival, "asks to allow hints")):
        expect(page.get_by_text(said)).to_be_hidden()


def play_hint(page):
    """Make the decision that the bot would, through the shell's own buttons (in English)."""
    page.evaluate(_QUICK_HINTS)
    with moving(page):
        page.get_by_role("button", name="Hint", exact=True).click()
        page.get_by_role("button", name="Play it", exact=True).click()


def double_click(target):
    """The page sees the second press a tenth of a second after the first, however slow it runs."""
    target.page.evaluate(
        "addEventListener('pointerup', () => (window.doubling = true), {capture: true, once: true})"
    )
    target.dblclick()
    target.page.evaluate("window.doubling = false")


def flick(page, *pixels):
    """A finger that leaves the screen at speed, as Chromium sees it however slow it runs."""
    screen, start = page.context.new_cdp_session(page), time.time()
    touches = [("touchStart", pixels[:1]), *(("touchMove", [one]) for one in pixels[1:])]
    for count, (kind, at) in enumerate([*touches, ("touchEnd", [])]):
        points = [{"x": x, "y": y} for x, y in at]
        touch = {"type": kind, "touchPoints": points, "timestamp": start + count / 100}
        screen.send("Input.dispatchTouchEvent", touch)


def from_menu(page, name):
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("dialog").get_by_text(name, exact=True).click()


def assert_no_raw_ids(page):
    assert not (found := raw_ids(page.evaluate(_WORDS_SHOWN))), f"{page.url} shows {found}"


def assert_accessible(page):
    """axe finds nothing serious, and nothing makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    report = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    serious = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in report["violations"]
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
    assert not serious, f"{page.url}: {serious}"
    width = page.evaluate(WIDEST)
    assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide"


def snapshot(page, ticket, **query):
    """What the server holds, whatever the page shows."""
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    return page.request.get(f"/api/matches/{ticket['id']}", headers=headers, params=query).json()


def fast_forward(page, ticket, until):
    """Play a shared screen's defaults and dice behind the page's back, until a snapshot fits."""
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    while not until(now := snapshot(page, ticket, seat=snapshot(page, ticket)["to_act"])):
        command = (
            {"type": "dice", "faces": None}
            if now["roll"]
            else {"type": "act", "action": now["default"]}
        )
        command["version"] = now["version"]
        path = f"/api/matches/{ticket['id']}/commands?seat={now['seat']}"
        assert page.request.post(path, headers=headers, data=command).ok
    return now


def log_lines(page):
    return page.get_by_role("region", name=re.compile("^(Log|Historial)$")).locator("summary")
