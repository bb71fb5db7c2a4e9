"""axe, raw ids and sideways scrolling, on every screen."""

import re

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from tests.browser.screens import SCREENS, Things, is_ready
from tests.browser.support import WEB, assert_accessible, assert_no_raw_ids

LOOKS = {"desk": {}, "phone": {"phone": True, "language": "es", "color_scheme": "dark"}}


def test_every_route_of_the_page_is_among_the_screens():
    app = (WEB / "src/App.svelte").read_text(encoding="utf-8")
    routes = set(re.findall(r'^ +\["([\w-]*)", ', app, re.MULTILINE))
    assert len(routes) > 10
    # It is an old address of the review.
    routes.remove("luck")
    missing = routes - {re.split(r"[/?]", address)[0] for address in SCREENS}
    assert missing == set(), "add these to tests/browser/screens.py"


@pytest.mark.parametrize("looks", LOOKS)
def test_every_screen_is_accessible(visit, looks):
    page = visit("#/nowhere", **LOOKS[looks])
    things, faults = Things(page.evaluate), []
    for address, landmark in SCREENS.items():
        # By way of a dead end, so that no landmark is found on the screen before.
        page.goto("/#/nowhere")
        page.locator("main [role=alert]").wait_for()
        page.goto(f"/#/{address.format_map(things)}")
        try:
            page.wait_for_function(f"() => {is_ready(landmark)}")
            assert_accessible(page)
            assert_no_raw_ids(page)
        except (AssertionError, PlaywrightTimeoutError) as fault:
            faults.append(f"{address}: {fault}")
    assert not faults, "\n\n".join(faults)
