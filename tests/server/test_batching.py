"""Many callers share one trip to the database."""

import asyncio

from arbitro.server.database.batching import Batches


def test_those_who_arrive_meanwhile_share_a_run_and_its_failure_stops_no_later_one():
    runs = []

    async def halve(numbers):
        runs.append(numbers)
        await asyncio.sleep(0)
        return [number / (number and 2) for number in numbers]

    async def main():
        batches = Batches(halve)
        left = asyncio.create_task(batches.submit(8))
        asked = asyncio.gather(batches.submit(2), batches.submit(4))
        await asyncio.sleep(0)
        left.cancel()
        assert await asked == [1, 2]
        failed = await asyncio.gather(*map(batches.submit, (0, 6)), return_exceptions=True)
        assert [type(error) for error in failed] == [ZeroDivisionError] * 2
        assert await batches.submit(6) == 3

    asyncio.run(main())
    assert runs == [[8, 2, 4], [0, 6], [6]]
