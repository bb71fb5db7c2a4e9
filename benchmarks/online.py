"""Many online matches at once on loopback: the time from an action to the rival's update.

    python -m benchmarks.online [--matches 50 500] [--seconds 60] [--heavy]
        [--db URL | --postgresql] [--processes 2] [--by-match]

Half of the matches are of each game. Each has two WebSockets, and makes a random legal choice
every two seconds, on a timetable that does not slip when the server is slow. The clients run on
the server's machine. Last, long matches are played one at a time, to compare their two ends.

With --heavy, one more client sends the inputs of `tests/heavy_inputs.py` meanwhile. With several
server processes, the two players of a match are on different ones, which is the worst case. With
--by-match they are on the same one, as behind the proxy of `docs/hosting.md`.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack, ExitStack, contextmanager, nullcontext, suppress

import httpx
import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from arbitro.games import GAME_IDS
from benchmarks import servers
from tests.server.players import online

PACE = 2.0
# Every client has the same address here.
LIMITS = {
    "ARBITRO_LIMIT_REQUESTS_PER_SECOND": "100000",
    "ARBITRO_LIMIT_NEW_MATCHES_PER_HOUR": "100000",
    "ARBITRO_LIMIT_MESSAGES_PER_SECOND": "100000",
}


class Table:
    def __init__(self, clients, game, seed, apart=True):
        self.game, self.rng = game, random.Random(seed)
        self.clients = [clients[(seed // 2 + apart * seat) % len(clients)] for seat in (0, 1)]
        self.stack = AsyncExitStack()

    async def open(self):
        await self.stack.aclose()
        self.sockets = []
        players = await asyncio.to_thread(online, self.clients[0], self.game)
        for player, client in zip(players, self.clients, strict=True):
            url = f"ws://{client.base_url.netloc.decode()}/api/matches/{player.id}/socket"
            socket = await self.stack.enter_async_context(connect(url, proxy=None))
            await socket.send(json.dumps({"type": "hello", "token": player.token}))
            self.sockets.append(socket)
        self.seen = [await self.snapshot(seat, 0) for seat in (0, 1)]

    async def snapshot(self, seat, version):
        while True:
            message = orjson.loads(await self.sockets[seat].recv(decode=False))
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


@contextmanager
def heavy_client(clients):
    """Gives a function that starts it, and one that ends it and gives the answers that it got."""
    urls = [str(client.base_url).rstrip("/") for client in clients]
    command = [sys.executable, "-m", "benchmarks.heavy_client", *urls]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:

        def start():
            assert child.stdout.readline() == "ready\n"
            print(file=child.stdin, flush=True)

        yield start, lambda: json.loads(child.communicate()[0])


def memory_of(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


async def warm_up(tables):
    """So that they are not all at their set-up together."""
    for table in tables:
        await table.open()
        for _ in range(table.rng.randrange(20)):
            if not table.over:
                await table.act()
        if table.over:
            await table.open()


async def crowd(processes, clients, matches, given):
    apart = not given.by_match
    tables = [Table(clients, GAME_IDS[n % len(GAME_IDS)], n, apart) for n in range(matches)]

    def cpu():
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    with (
        heavy_client(clients) if given.heavy else nullcontext((dict, dict)) as (
            start_heavy,
            end_heavy,
        )
    ):
        await asyncio.gather(*(warm_up(tables[first::10]) for first in range(10)))
        start_heavy()
        gc.collect()
        gc.freeze()
        times, most_own, most = [], 0, 0
        start, used = time.perf_counter(), cpu()
        playing = asyncio.gather(
            *(table.keep_pace(start, given.seconds, times) for table in tables)
        )
        while not playing.done():
            own = memory_of(processes)
            workers = memory_of(child for process in processes for child in process.children())
            most_own, most = max(most_own, own), max(most, own + workers)
            await asyncio.wait([playing], timeout=2)
        playing.result()
        took, used = time.perf_counter() - start, cpu() - used
        heavy = end_heavy()
    await asyncio.gather(*(table.stack.aclose() for table in tables))
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    return {
        "matches": matches,
        "actions_per_second": round(len(times) / took, 1),
        "median_ms": milliseconds(percentiles[49]),
        "p99_ms": milliseconds(percentiles[98]),
        "worst_ms": milliseconds(max(times)),
        "server_cpu_ms_per_action": milliseconds(used / len(times)),
        "server_memory_mb": round(most_own / 1e6),
        "with_workers_mb": round(most / 1e6),
        **({"heavy": heavy} if heavy else {}),
    }


async def long_matches(clients, game, count):
    first, last, lengths = [], [], []
    for seed in range(count):
        table, times = Table(clients, game, seed), []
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


def measure(given, work):
    """Each measurement has fresh servers."""
    with servers.servers(given, LIMITS) as running, ExitStack() as stack:
        clients = [
            stack.enter_context(httpx.Client(base_url=server.url, trust_env=False, timeout=60))
            for server in running
        ]
        processes = [psutil.Process(server.process.pid) for server in running]
        print(json.dumps(uvloop.run(work(processes, clients))), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, nargs="*", default=[50, 500])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--long", type=int, default=10, help="long matches of each game")
    parser.add_argument("--heavy", action="store_true", help="add the client of heavy inputs")
    parser.add_argument("--by-match", action="store_true", help="one process for both players")
    servers.add_arguments(parser)
    given = parser.parse_args()
    for count in given.matches:
        measure(given, lambda processes, clients, n=count: crowd(processes, clients, n, given))
    for game in GAME_IDS if given.long else ():
        measure(given, lambda _, clients, game=game: long_matches(clients, game, given.long))


if __name__ == "__main__":
    main()
