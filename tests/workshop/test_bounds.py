"""What one user's pack can do to everybody else."""

import asyncio
import re
import time
from functools import partial

import pytest

from arbitro.core.authoring.problems import ProblemsError
from arbitro.server.http.errors import HttpError
from arbitro.server.packs.workers import PackWorkers
from arbitro.workshop.packs import build_pack, load_pack, new_document
from arbitro.workshop.printing.pages import print_pages
from tests.server.players import refused, serving

NASTY = "A\x1b[2J\x07\x9b\u202e\x00B"
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


def test_control_characters_reach_no_catalogue_page_or_problem():
    both = {"en": NASTY, "es": NASTY}
    document = new_document("kumite", "A\x9b\u202eB")
    house = build_pack(document).content
    zuri = {**house.data["fighters"]["zuri"], "name": both, "blurb": both}
    pack = build_pack({**document, "fighters": {"zuri": zuri}})
    assert "A [2J" in print_pages(pack, "en", own=True)
    assert not CONTROLS.search(print_pages(pack, "en", own=True))
    # As the first release stored it with a match.
    old = house.game.load_stored(
        {**house.to_json(), "fighters": {**house.data["fighters"], "zuri": zuri}}
    )
    assert old.data == pack.content.data
    for bad in ({NASTY: {}}, {"cards": {NASTY: {}}}, {"without": {NASTY: []}}, {"game": NASTY}):
        with pytest.raises(ProblemsError) as raised:
            build_pack({**document, **bad})
        assert not CONTROLS.search(raised.value.message("en"))


def test_a_client_that_floods_the_workers_is_refused_and_holds_up_nobody_else():
    async def flood(workers):
        endless = partial(time.sleep, 600)
        one_browser = [asyncio.create_task(workers.run(endless, "a", "1")) for _ in range(9)]
        await asyncio.sleep(0)
        assert await workers.run(partial(abs, -1), "a", "neighbour") == 1
        assert [task.exception().status for task in one_browser if task.done()] == [429]
        many = [asyncio.create_task(workers.run(endless, "a", str(n))) for n in range(2, 30)]
        await asyncio.sleep(0)
        assert await workers.run(partial(abs, -2), "b") == 2
        for task in one_browser + many:
            task.cancel()

    async def main():
        workers = PackWorkers(seconds=60)
        try:
            await asyncio.wait_for(flood(workers), 120)
        finally:
            await workers.close()

    asyncio.run(main())


def test_work_that_outruns_its_time_is_stopped_and_its_problems_cross_processes():
    async def main():
        workers = PackWorkers(seconds=0.5)
        try:
            with pytest.raises(HttpError, match="seconds that the server gives"):
                await workers.run(partial(sum, range(1 << 60)), "a")
            with pytest.raises(ProblemsError, match="line 1"):
                await workers.run(partial(load_pack, "a." * 99_999 + "a = 1"), "a")
        finally:
            await workers.close()

    asyncio.run(main())


def test_a_body_that_a_worker_parses_is_still_bounded_and_strict(tmp_path):
    with serving(tmp_path / "matches.db") as client:

        def check(body):
            return refused(client.post("/api/workshop/check", content=body))

        assert check(b" " * (5 << 20)) == (413, "request-too-large")
        assert check(b"{") == (400, "request-not-json")
        assert check(b"[" * 50 + b"]" * 50) == (422, "request-too-deep")
        assert check(b'{"document": 1}') == (422, "request-invalid")
