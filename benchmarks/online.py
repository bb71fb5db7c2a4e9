"""Many online matches at once on loopback: the time from an action to the rival's update.

    python -m benchmarks.online [--matches 50 500] [--seconds 60] [--db URL]

Half of the matches are of each game. Each has two WebSockets, and makes a random legal choice
every two seconds, on a timetable that does not slip when the server is slow. The clients run on
the server's machine. Last, long matches are played one at a time, to compare their two ends.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack

import httpx
import psutil
from websockets.asyncio.client import connect

from arbitro.games import GAME_IDS
from tests.server.players import online
from tests.support.server import Server

PACE = 2.0
# Every client has the same address here.
LIMITS = {
    "ARBITRO_LIMIT_REQUESTS_PER_SECOND": "100000",
    "ARBITRO_LIMIT_NEW_MATCHES_PER_HOUR": "100000",
    "ARBITRO_LIMIT_MESSAGES_PER_SECOND": "100000",
}


class Table:
    def __init__(self, client, game, seed):
        self.client, self.game, self.rng = client, game, random.Random(seed)
        self.stack = AsyncExitStack()

    async def open(self):
        await self.stack.aclose()
        self.sockets = []
        for player in await asyncio.to_thread(online, self.client, self.game):
            url = f"ws://{self.client.base_url.netloc.decode()}/api/matches/{player.id}/socket"
            socket = await self.stack.enter_async_context(connect(url, proxy=None))
            await socket.send(json.dumps({"type": "hello", "token": player.token}))
            self.sockets.append(socket)
        self.seen = [await self.snapshot(seat, 0) for seat in (0, 1)]

    async def snapshot(self, seat, version):
        while True:
            message = json.loads(await self.sockets[seat].recv())
            assert message["type"] != "error", message
            if message["type"] == "snapshot" and message["snapshot"]["version"] >= version:
                kept = ("status", "version", "to_act", "options")
                return {key: message["snapshot"][key] for key in kept}

    @property
    def over(self):
        return self.seen[0]["status"] == "finished"

    async def act(self):
        """Seconds from sending an action until the rival has read its result."""
        seat = self.seen[0]["to_act"]
        version, action = self.seen[seat]["version"], self.rng.choice(self.seen[seat]["options"])
        command = {"type": "act", "version": version, "action": action, "key": str(version)}
        sent = time.perf_counter()
        await self.sockets[seat].send(json.dumps(command))
        self.seen[1 - seat] = await self.snapshot(1 - seat, version + 1)
        took = time.perf_counter() - sent
        self.seen[seat] = await self.snapshot(seat, version + 1)
        return took

    async def keep_pace(self, start, seconds, times):
        due = start + self.rng.uniform(0, PACE)
        while due < start + seconds and time.perf_counter() < start + 2 * seconds:
            await asyncio.sleep(due - time.perf_counter())
            times.append(await self.act())
            if self.over:
                await self.open()
            due += PACE


def milliseconds(seconds):
    return round(1000 * seconds, 1)


async def crowd(server, client, matches, seconds):
    tables = [Table(client, GAME_IDS[number % len(GAME_IDS)], number) for number in range(matches)]
    for table in tables:
        await table.open()
        # So that they are not all at their set-up together.
        for _ in range(table.rng.randrange(20)):
            if not table.over:
                await table.act()
        if table.over:
            await table.open()
    gc.collect()
    gc.freeze()
    process, times, memory = psutil.Process(server.process.pid), [], 0
    start, used = time.perf_counter(), sum(process.cpu_times()[:2])
    playing = asyncio.gather(*(table.keep_pace(start, seconds, times) for table in tables))
    while not playing.done():
        memory = max(memory, sum(p.memory_info().rss for p in [process, *process.children()]))
        await asyncio.wait([playing], timeout=2)
    playing.result()
    took, used = time.perf_counter() - start, sum(process.cpu_times()[:2]) - used
    await asyncio.gather(*(table.stack.aclose() for table in tables))
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    return {
        "matches": matches,
        "actions_per_second": round(len(times) / took, 1),
        "median_ms": milliseconds(percentiles[49]),
        "p99_ms": milliseconds(percentiles[98]),
        "worst_ms": milliseconds(max(times)),
        "server_cpu_ms_per_action": milliseconds(used / len(times)),
        "server_memory_mb": round(memory / 1e6),
    }


async def long_matches(client, game, count):
    first, last, lengths = [], [], []
    for seed in range(count):
        table, times = Table(client, game, seed), []
        await table.open()
        while not table.over:
            times.append(await table.act())
        await table.stack.aclose()
        first += times[: len(times) // 5]
        last += times[-(len(times) // 5) :]
        lengths.append(len(times))
    return {
        "game": game,
        "mean_actions": round(statistics.mean(lengths)),
        "first_fifth_median_ms": milliseconds(statistics.median(first)),
        "last_fifth_median_ms": milliseconds(statistics.median(last)),
    }


def measure(db, work):
    """Each measurement has a fresh server."""
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home, db, LIMITS) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        print(json.dumps(asyncio.run(work(server, client))), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, nargs="*", default=[50, 500])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--long", type=int, default=10, help="long matches of each game")
    parser.add_argument("--db")
    given = parser.parse_args()
    for count in given.matches:
        measure(given.db, lambda server, client, n=count: crowd(server, client, n, given.seconds))
    for game in GAME_IDS if given.long else ():
        measure(given.db, lambda _, client, game=game: long_matches(client, game, given.long))


if __name__ == "__main__":
    main()
