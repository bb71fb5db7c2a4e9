"""One Chromium and one server for all the browser tests, and a fresh context for each visit."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import CHROMIUM, PATIENCE, WEB
from tests.support.server import Server

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# A script presses faster than a person, and the page would take some presses for doubled taps. So
# each is given a time a second after the last, unless a test sets `doubling`.
_UNHURRIED_PRESSES = """(() => {
    let now = 0;
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        configurable: true,
        get() { return (this.pressTime ??= now += window.doubling ? 100 : 1000); },
    });
    addEventListener("pointerdown", (press) => press.timeStamp, true);
})()"""

# Chromium logs these by itself: a refusal that the page explains, and a server that is down.
_NO_FAULT = re.compile(r"status of 4(01|04|09|10|22)|net::ERR_|WebSocket connection to .* failed")


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    """The environment that makes a server send today's client, built here unless one is given."""
    given = os.environ.get("ARBITRO_STATIC")
    env = {"ARBITRO_STATIC": given or str(tmp_path_factory.mktemp("static"))}
    if not given:
        command = [shutil.which("npm"), "run", "--silent", "build"]
        subprocess.run(command, cwd=WEB, env={**os.environ, **env}, check=True)
    return env


@pytest.fixture(scope="session")
def server(tmp_path_factory, static):
    with Server(tmp_path_factory.mktemp("server"), env=static) as running:
        yield running


# Playwright keeps an event loop running, which would break the asyncio tests of other folders.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """`visit("#/rules", phone=True, language="es")` opens a page in a browser of its own.

    The test fails on any error in the console, which is where a missing message and a breach
    of the content security policy both end up.
    """
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and not _NO_FAULT.search(message.text):
            faults.append(message.text)

    def open_page(route="", *, phone=False, language="en", speed="instant", on=server, **options):
        stored = [{"name": "arbitro.speed", "value": json.dumps({"version": 1, "value": speed})}]
        context = browser.new_context(
            # Installing the page for use offline would fetch every file again at each visit.
            **{"service_workers": "block", **(PHONE if phone else DESKTOP), **options},
            base_url=on.url,
            locale=language,
            storage_state={"origins": [{"origin": on.url, "localStorage": stored}]},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(_UNHURRIED_PRESSES)
        context.on("console", note)
        context.on("weberror", lambda raised: faults.append(raised.error.stack))
        page = context.new_page()
        page.goto(route or "/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
