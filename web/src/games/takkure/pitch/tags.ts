import type { Point } from "../types";
import type { Camera } from "./camera";
import type { Tag } from "./marks";

const HEIGHT = 18;
const LETTER = 6.3;
/** Bases smaller than this, in pixels, leave no room for words. */
export const WORDY = 25;

/** A centre, and half of the width and of the height. */
type Box = [x: number, y: number, across: number, down: number];

function overlap([x0, y0, a0, d0]: Box, [x1, y1, a1, d1]: Box): number {
  return Math.max(0, a0 + a1 - Math.abs(x0 - x1)) * Math.max(0, d0 + d1 - Math.abs(y0 - y1));
}

/** Puts each tag beside its place, on the side where it hides least of the bases and other tags. */
export function spread(tags: Tag[], bases: Point[], camera: Camera, size: number, width: number) {
  const radius = size / 2;
  const taken = captions(bases, camera, size).flatMap(({ base, box }): Box[] => [
    [...camera.toScreen(base), radius, radius] as Box,
    box,
  ]);
  return tags.map((tag) => {
    const label = [size > WORDY && tag.glyph !== "press" && tag.word, tag.text]
      .filter(Boolean)
      .join(" ");
    const [left, top] = camera.toScreen(tag.at);
    const half = (label.length * LETTER + (tag.glyph ? 12 : 0) + (label ? 12 : 6)) / 2;
    const [beside, above] = [half + radius + 3, radius + HEIGHT / 2 + 3];
    const boxes = [
      [0, -above],
      [0, above],
      [beside, 0],
      [-beside, 0],
      [beside - 6, -above + 4],
      [6 - beside, -above + 4],
      [0, above + 13],
      [0, -above - HEIGHT],
    ].map(([x, y]): Box => {
      const inside = Math.min(width - half, Math.max(half, left + x));
      return [inside, Math.max(HEIGHT / 2, top + y), half, HEIGHT / 2];
    });
    const costs = boxes.map((box) => taken.reduce((sum, other) => sum + overlap(box, other), 0));
    const box = boxes[costs.indexOf(Math.min(...costs))];
    taken.push(box);
    return { ...tag, label, place: `${box[0]}px ${box[1]}px` };
  });
}

/** For each base, the side on which its caption hides least of the bases and earlier captions. */
export function captions(bases: Point[], camera: Camera, size: number) {
  const [radius, half] = [size / 2, size > WORDY ? 28 : 12];
  const taken = bases.map((base) => [...camera.toScreen(base), radius - 3, radius - 3] as Box);
  return bases.map((base) => {
    const [x, y] = camera.toScreen(base);
    const sides: Record<string, Box> = {
      below: [x, y + radius + 8, half, 6],
      above: [x, y - radius - 8, half, 6],
      left: [x - radius - half - 2, y, half, 6],
      right: [x + radius + half + 2, y, half, 6],
    };
    const cost = (side: string) => taken.reduce((sum, box) => sum + overlap(sides[side], box), 0);
    const [side] = Object.keys(sides).sort((one, other) => cost(one) - cost(other));
    taken.push(sides[side]);
    return { base, side, box: sides[side] };
  });
}
