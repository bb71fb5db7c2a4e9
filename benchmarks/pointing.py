"""The time from pointing at something to its odds being on screen, in Chromium.

    python -m benchmarks.pointing [--samples 200]

Run it on an idle machine, with the client built. Each time runs from the pointer's event to the
end of the frame that draws the odds, in real matches against `standard`, over loopback.
"""

import argparse
import random
import statistics
import tempfile
from collections.abc import Callable, Iterator
from typing import Any

from playwright.sync_api import Locator, Page, sync_playwright

from tests.browser.support import CHROMIUM, moving, settle, snapshot, start_match, store
from tests.support.server import Server

Pixel = tuple[float, float]
Target = tuple[str, Pixel, str]
"""The name of a measure, where to point, and the element that will hold the odds."""

PATIENCE = 1000
WATCH = """([odds, patience]) => {
    const board = document.querySelector(".board-box");
    const read = () => [...board.querySelectorAll(odds)].map((node) => node.textContent).join();
    let before, pointed;
    const begin = (event) => ([before, pointed] = [read(), event.timeStamp]);
    addEventListener("pointermove", begin, { once: true, capture: true });
    window.measured = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (!pointed || !read() || read() === before) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pointed)));
        });
        watcher.observe(board, { subtree: true, childList: true, characterData: true });
        setTimeout(() => (watcher.disconnect(), resolve(null)), patience);
    });
}"""


def centre(locator: Locator) -> Pixel:
    box = locator.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def takkure(page: Page, now: dict[str, Any], rng: random.Random) -> Iterator[Target]:
    controls, holder = now["controls"], now["board"]["ball"]["holder"]
    if "second" in controls:
        for receiver in controls["second"]["receivers"]:
            if receiver["odds"]:
                token = page.locator(f'[data-player="{receiver["player"]}"]')
                yield "Takkure, a pass", centre(token), "[data-odds] .title"
    elif "first" in controls and holder:
        x, y = centre(page.locator(f'[data-player="{holder}"]'))
        page.mouse.click(x, y)
        for step in range(3 if page.locator(".pitch.placing").count() else 0):
            # The ruler and the odds from that place come in the same answer from the server.
            place = x + 22 + 25 * step, y + rng.uniform(-8, 8)
            yield "Takkure, a place to run to", place, ".tag.ruler"


def kumite(page: Page, now: dict[str, Any], rng: random.Random) -> Iterator[Target]:
    if any(option["kind"] in ("play", "defend") for option in now["options"]):
        for card in page.locator(".hand .ready").all():
            yield "Kumite, a card", centre(card), ".detail:has(.hit)"


GAMES: dict[str, Callable[[Page, dict[str, Any], random.Random], Iterator[Target]]] = {
    "kumite": kumite,
    "takkure": takkure,
}


def measure(page: Page, game: str, samples: int) -> dict[str, list[float | None]]:
    """Points at all that has odds, and plays on through the API as the hint suggests."""
    times: dict[str, list[float | None]] = {}
    rng, ticket = random.Random(1), start_match(page, game, bot="standard")
    while sum(map(len, times.values())) < samples:
        if settle(page) == "over":
            ticket = start_match(page, game, bot="standard")
            continue
        now = snapshot(page, ticket)
        for name, pixel, odds in GAMES[game](page, now, rng):
            page.evaluate(WATCH, [odds, PATIENCE])
            page.mouse.move(*pixel)
            times.setdefault(name, []).append(page.evaluate("window.measured"))
        page.mouse.move(0, 0)
        path = f"/api/matches/{ticket['id']}"
        headers = {"Authorization": f"Bearer {ticket['token']}"}
        action = page.request.get(f"{path}/hint?quick=true", headers=headers).json()["action"]
        with moving(page):
            command = {"type": "act", "version": now["version"], "action": action}
            page.request.post(f"{path}/commands", headers=headers, data=command)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=200, help="for each game")
    samples = parser.parse_args().samples
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as tool:
        browser = tool.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 800})
        page.goto("/")
        store(page, "speed", "instant")
        print(f"{'Pointing at':<28}{'times':>6}{'median':>9}{'95th':>9}{'no odds':>9}")
        for game in GAMES:
            for name, found in measure(page, game, samples).items():
                times = [time for time in found if time is not None]
                if len(times) < 2:
                    print(f"{name:<28}{len(times):>6}  too few: raise --samples")
                    continue
                slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
                figures = f"{statistics.median(times):>6.0f} ms{slow:>6.0f} ms"
                print(f"{name:<28}{len(times):>6}{figures}{len(found) - len(times):>9}", flush=True)
        print(f"'No odds' counts what had none to show, or showed none within {PATIENCE} ms.")


if __name__ == "__main__":
    main()
