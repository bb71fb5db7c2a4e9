import { expect, test } from "vitest";
import { arrange, HEIGHT } from "./labels";

const RADIUS = 10;

test.each([
  ["the middle", 180, 260],
  ["a touchline", 20, 260],
  ["a corner", 20, 20],
])("in a ruck of eight in %s of a phone, no label hides a base or another label", (_, x, y) => {
  const bases = Array.from({ length: 8 }, (_, n) => [x + (n % 3) * 20, y + Math.floor(n / 3) * 20]);
  const wanted = bases.map((anchor, n) => ({ anchor, width: 60 + n * 8 }));
  const boxes = arrange(wanted, bases, RADIUS, [360, 520]).map(({ centre, width }) => [
    centre[0],
    centre[1],
    width / 2,
    HEIGHT / 2,
  ]);
  for (const box of boxes) {
    const [left, top, across, down] = box;
    const hidden = [...boxes, ...bases.map((base) => [...base, RADIUS, RADIUS])].filter(
      (one) => Math.abs(one[0] - left) < one[2] + across && Math.abs(one[1] - top) < one[3] + down,
    );
    expect(hidden).toEqual([box]);
    expect(Math.min(left - across, 360 - left - across, top - down)).toBeGreaterThanOrEqual(0);
  }
});
