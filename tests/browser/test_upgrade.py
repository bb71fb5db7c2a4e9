"""A match begun on a release is finished in today's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import open_match, play_hint, settle, snapshot
from tests.releases import stored
from tests.support.server import Server


@pytest.mark.parametrize("game", ["takkure", "kumite"])
@pytest.mark.parametrize("release", stored.RELEASES)
def test_a_released_match_is_played_to_its_end(visit, static, tmp_path, release, game):
    stored.write_database(release, tmp_path / "arbitro.sqlite3")
    match = stored.matches(release, game)[f"{game}-late"]
    ticket = {"id": match["id"], "token": match["tokens"][0]}
    with Server(tmp_path, env=static) as server:
        page = visit(on=server)
        open_match(page, ticket)
        if snapshot(page, ticket)["status"] == "outdated":
            page.get_by_role("button", name="Continue the match").click()
        while settle(page) != "over":
            play_hint(page)
        expect(page.get_by_role("button", name="Rematch")).to_be_visible()
        ended = snapshot(page, ticket)
        assert ended["status"] == "finished"
        assert len(ended["events"]) > match["events"]
        page.close()
