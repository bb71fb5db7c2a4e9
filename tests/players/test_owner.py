"""`arbitro` on a player's own machine, and what `serve` prints for the room."""

import socket
from types import SimpleNamespace

import httpx
import psutil
import segno

from arbitro.cli.qr import show_qr_code
from arbitro.server.addresses import room_addresses
from tests.players.support import Browser
from tests.server.players import create, ok, refused, serving
from tests.support.server import Server, wait_until


def browser_at(server):
    return Browser(httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60))


def test_any_browser_on_any_port_opens_as_the_same_player_and_loopback_alone_does_not(tmp_path):
    opened, players = tmp_path / "opened", []
    program = tmp_path / "browser"
    program.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    program.chmod(0o700)
    env = {"BROWSER": str(program)}
    for run in (1, 2):
        opened.write_text("")
        with Server(tmp_path, env=env, browser=True) as server:
            address, _, code = wait_until(opened.read_text).partition("/#/sign-in/")
            assert address == server.url
            browser, stranger = browser_at(server), browser_at(server)
            create(browser.client)
            players.append(ok(browser.follow(code))["id"])
            assert browser.get()["is_owner"]
            assert len(browser.match_ids()) == run
            assert refused(stranger.follow(code))[0] == 410
            assert stranger.match_ids() == set()
        assert code not in server.log
    assert players[0] == players[1]


def test_the_room_gets_the_home_networks_address_first(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5"}
    interfaces |= {"wlan0": "192.168.1.20", "eth1": "169.254.3.3", "unplugged": "192.168.0.2"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    expected = [f"http://{host}:8642" for host in ("192.168.1.20", "10.0.0.5", "172.17.0.1")]
    assert room_addresses("0.0.0.0", 8642) == expected
    assert room_addresses("192.168.1.20", 8642) == expected[:1]
    assert room_addresses("127.0.0.1", 8642) == room_addresses("localhost", 8642) == []


def test_the_terminals_code_has_every_module(capsys):
    show_qr_code("http://192.168.1.20:8642")
    lines = capsys.readouterr().out.splitlines()
    rows = [[int(block in dark) for block in line] for line in lines for dark in ("▀█", "▄█")]
    expected = segno.make_qr("http://192.168.1.20:8642").matrix
    assert [row[4:-4] for row in rows[4:-3]] == [list(row) for row in expected]


def test_the_page_gets_a_links_qr_code_as_rows(site):
    client, link = site.new_client(), "http://192.168.1.20:8642/#/join/0123456789abcdef/code"
    rows = ok(client.post("/api/qr", json={"text": link}))["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert rows[0][:8] == rows[0][::-1][:8] == rows[-1][:8] == "11111110"
    assert refused(client.post("/api/qr", json={"text": link * 9})) == (422, "text-too-long")


def test_only_a_page_on_loopback_is_told_the_rooms_address(tmp_path):
    with serving(tmp_path / "db", hosts=["play.example.org"]) as client:
        client.app.state.room_address = "http://192.168.1.20:8642"
        assert Browser(client).visit()["room_address"] == "http://192.168.1.20:8642"
        proxied = client.post("/api/me/visit", json={}, headers={"Host": "play.example.org"})
        assert ok(proxied)["room_address"] is None
