import type { Camera } from "./camera";
import type { Tag } from "./marks";

const HEIGHT = 19;
const LETTER = 6.4;

/** Puts each tag over its place, or on the nearest line that is free of the tags before it. */
export function spread(tags: Tag[], camera: Camera, base: number, width: number) {
  const taken: { x: number; y: number; half: number }[] = [];
  return tags.map((tag) => {
    const [left, top] = camera.toScreen(tag.at);
    const half = (tag.text.length * LETTER + (tag.glyph ? 27 : 12)) / 2;
    const x = Math.min(width - half, Math.max(half, left));
    const [above, below] = [top - base / 2 - 13, top + base / 2 + 25];
    const lines = [above, above - HEIGHT, below, below + HEIGHT, above - 2 * HEIGHT];
    const free = (y: number) =>
      y > HEIGHT / 2 &&
      taken.every((old) => Math.abs(old.y - y) >= HEIGHT || Math.abs(old.x - x) > old.half + half);
    const y = lines.find(free) ?? below;
    taken.push({ x, y, half });
    return { ...tag, place: `${x}px ${y}px` };
  });
}
