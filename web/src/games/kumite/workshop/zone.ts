/** A zone diagram as a 7×7 grid with the fighter in the middle, and as a pack writes it. */

export const SIDE = 7;
export const CENTRE = (SIDE * SIDE - 1) / 2;
const REACH = (SIDE - 1) / 2;

export function toGrid(zone: string): string[] {
  const rows = zone.split("/");
  const top = rows.findIndex((row) => row.includes("^")) - REACH;
  const left = (rows[top + REACH]?.indexOf("^") ?? 0) - REACH;
  return Array.from({ length: SIDE * SIDE }, (_, at) =>
    at === CENTRE ? "^" : (rows[top + Math.floor(at / SIDE)]?.[left + (at % SIDE)] ?? "."),
  );
}

/** Without the empty margins. A grid with no colour is no diagram. */
export function toZone(grid: string[]): string {
  const used = [...grid.keys()].filter((at) => grid[at] !== ".");
  if (used.length === 1) return "";
  const rows = used.map((at) => Math.floor(at / SIDE));
  const half = Math.max(...used.map((at) => Math.abs((at % SIDE) - REACH)));
  const lines = [];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
    const middle = row * SIDE + REACH;
    lines.push(grid.slice(middle - half, middle + half + 1).join(""));
  }
  return lines.join("/");
}
