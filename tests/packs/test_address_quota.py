from tests.packs.support import Owner, noise_file
from tests.server.players import another_browser, ok, refused, serving


def test_new_players_at_one_address_share_its_daily_room(tmp_path):
    with serving(tmp_path / "packs.db", pack_bytes_per_day=100_000) as client:
        owners = [Owner(browser, browser) for browser in (client, another_browser(client))]
        ok(owners[0].add_picture(noise_file(0, 300)))
        refusal = owners[1].add_picture(noise_file(1, 300))
        assert refused(refusal) == (429, "packs-too-much-today")
        assert owners[1].listed()["unused_picture_bytes"] == 0
        assert client.delete("/api/pictures").is_success
