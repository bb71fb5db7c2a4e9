/** Finds each label a place beside what it is about, where it hides no base and no other label. */

import type { Point } from "../types";

export const HEIGHT = 18;
/** In pixels, from the edge of a base. A label goes further out only if nothing nearer is free. */
const GAPS = [1, 13, 27, 45, 66, 90, 120];
/** In sixteenths of a turn, from the way that leads out of the crowd. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];

/** A centre, and half of the width and of the height. */
type Box = [x: number, y: number, across: number, down: number];

function overlap([x0, y0, a0, d0]: Box, [x1, y1, a1, d1]: Box): number {
  return Math.max(0, a0 + a1 - Math.abs(x0 - x1)) * Math.max(0, d0 + d1 - Math.abs(y0 - y1));
}

const within = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Away from the nearest bases, or downwards if there are none. */
function wayOut([x, y]: Point, bases: Point[], radius: number): number {
  let [right, down] = [0, 0.06];
  for (const [x0, y0] of bases) {
    const push = (radius / (Math.hypot(x - x0, y - y0) || radius)) ** 3 / radius;
    right += (x - x0) * push;
    down += (y - y0) * push;
  }
  return Math.round((Math.atan2(down, right) * 8) / Math.PI);
}

/** All in pixels. Each label gets its `centre`, and the `edge` where a line from its `anchor` ends. */
export function arrange<Label extends { anchor: Point; width: number }>(
  labels: Label[],
  bases: Point[],
  radius: number,
  [width, height]: Point,
) {
  const taken = bases.map(([x, y]): Box => [x, y, radius, radius]);
  return labels.map((label) => {
    const [x, y] = label.anchor;
    const [across, down] = [label.width / 2 + 1, HEIGHT / 2 + 1];
    const out = wayOut(label.anchor, bases, radius);
    let best = { cost: Infinity, box: taken[0], edge: label.anchor };
    for (const gap of GAPS) {
      for (const turn of TURNS) {
        let cost = gap + 4 * Math.abs(turn);
        if (cost >= best.cost) break;
        const angle = ((out + turn) * Math.PI) / 8;
        const [right, below] = [Math.cos, Math.sin].map((part) => within(part(angle) * 1.5, -1, 1));
        const box: Box = [
          within(x + right * (radius + gap + across), across, width - across),
          within(y + below * (radius + gap + down), down, height - down),
          across,
          down,
        ];
        const edge = [
          within(x, box[0] - across + 4, box[0] + across - 4),
          within(y, box[1] - down + 2, box[1] + down - 2),
        ];
        // A line that passes under something else is hard to follow.
        const line: Box = [(x + 2 * edge[0]) / 3, (y + 2 * edge[1]) / 3, 1, 1];
        for (const other of taken) {
          cost += 1000 * overlap(box, other) + (gap > 1 ? 12 * overlap(line, other) : 0);
        }
        if (cost < best.cost) best = { cost, box, edge };
      }
    }
    taken.push(best.box);
    return { ...label, centre: best.box, edge: best.edge };
  });
}
