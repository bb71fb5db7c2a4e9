/** The mat as drawn: a square is 100 units wide, and north is up. */

import type { CardEntry, Direction, Fighter, Square, ZoneSquare } from "./types";

/** The room around the squares for ropes, fence, walls or safety zone. */
export const RIM = 70;

export const HEADINGS: Record<Direction, Square & { angle: number }> = {
  north: { x: 0, y: 1, angle: 0 },
  east: { x: 1, y: 0, angle: 90 },
  south: { x: 0, y: -1, angle: 180 },
  west: { x: -1, y: 0, angle: 270 },
};

export const frame = (size: number) =>
  `${-RIM} ${-RIM} ${size * 100 + 2 * RIM} ${size * 100 + 2 * RIM}`;

export const centre = (size: number, { x, y }: Square) => [x * 100 + 50, (size - y) * 100 - 50];

export const onto = (size: number, square: Square) => `translate(${centre(size, square)})`;

export function beside({ x, y }: Square, direction: Direction): Square {
  return { x: x + HEADINGS[direction].x, y: y + HEADINGS[direction].y };
}

/** A card's diagram laid on the mat, for a card that is being shown rather than offered. */
export function zoneAround({ x, y, facing }: Fighter, card: CardEntry, size: number): ZoneSquare[] {
  const way = HEADINGS[facing];
  return card.zone
    .map(({ right, ahead, colour }) => ({
      x: x + ahead * way.x + right * way.y,
      y: y + ahead * way.y - right * way.x,
      colour,
    }))
    .filter((square) => Math.min(square.x, square.y) >= 0 && Math.max(square.x, square.y) < size);
}

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Every square of a mat, with its name. */
export function squaresOf(size: number): (Square & { id: string })[] {
  return Array.from({ length: size * size }, (_, index) => {
    const [x, y] = [Math.floor(index / size), index % size];
    return { x, y, id: String.fromCharCode(97 + x) + (y + 1) };
  });
}
