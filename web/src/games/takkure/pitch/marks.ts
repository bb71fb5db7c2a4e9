/** What is drawn on the grass. Every length and place in a mark comes from the server. */

import { t } from "$src/lib/language.svelte";
import { playerOf } from "../lookup";
import type { Action, Board, GameEvent, Point, Zone } from "../types";

export interface Tag {
  shape: "tag";
  at: Point;
  text: string;
  /** Goes before the text where there is room, and says what the glyph means. */
  word?: string;
  tone: string;
  glyph?: string;
  /** It goes on his label, and pointing at it is pointing at him, unless it is `passive`. */
  player?: string;
  passive?: boolean;
}

/** A proposed place, which can be dragged if it has a `grip`. */
export interface Placed {
  at: Point;
  grip?: boolean;
  player?: string;
}

export type Mark =
  | Tag
  | (Placed & { shape: "circle"; radius: number; tone: string; text?: string; half?: number })
  | { shape: "path"; points: Point[]; tone: string }
  | { shape: "strip"; points: Point[]; radius: number }
  | { shape: "line"; x: number; direction: number }
  | { shape: "gain"; x: number; urgent: boolean; reached: boolean }
  | { shape: "zone"; zone: Zone; margin: number }
  | (Placed & { shape: "template"; radius: number })
  | { shape: "halo"; at: Point; tone?: string }
  | (Placed & { shape: "ghost" });

/** The name of a line across the pitch, at the touchline that is further from the ball. */
export function caption({ pitch, ball }: Board, x: number, tone: string, text: string): Tag {
  return { shape: "tag", at: [x, ball.at![1] < pitch.width / 2 ? pitch.width : 0], tone, text };
}

/** What anybody at the table sees: the gain line, the declared move, pressure, the template, a pass. */
export function publicMarks(board: Board, event: GameEvent | null): Mark[] {
  const { activation, template, pitch, stalling } = board;
  const marks: Mark[] = [];
  if (stalling?.line) {
    const reached = stalling.reason !== "short";
    const urgent = stalling.urgent && !reached;
    marks.push({ shape: "gain", x: stalling.line, urgent, reached });
    const text = t("takkure-page-gain-line", { urgent });
    if (!reached) marks.push(caption(board, stalling.line, "gain", text));
  }
  if (template) marks.push({ shape: "template", at: template, radius: pitch.template_radius });
  for (const { at, pressure: radius } of board.players) {
    if (at && radius) marks.push({ shape: "circle", tone: "pressure", at, radius });
  }
  if (activation && activation.path.length > 1) {
    const { player, path: points } = activation;
    const waiting = String(playerOf(board, player)?.at) === String(points[0]);
    marks.push({ shape: "path", tone: waiting ? "declared" : "trail", points });
    if (waiting) marks.push({ shape: "ghost", at: points.at(-1)!, player });
  }
  const { path, at, receiver } = event?.params ?? {};
  if (path) marks.push({ shape: "path", tone: "trail", points: path });
  const target = playerOf(board, receiver)?.at;
  if (at && target) marks.push({ shape: "path", tone: "pass", points: [at, target] });
  return marks;
}

/** Where a hint or a lesson points. `actor` is whom the prompt is about. */
export function hintMarks(board: Board, hint: Action | null, actor: unknown): Mark[] {
  if (!hint) return [];
  const halo = (at?: Point | null): Mark[] => (at ? [{ shape: "halo", tone: "hint", at }] : []);
  if (hint.places) return Object.values(hint.places).flatMap(halo);
  if (hint.receiver) return halo(playerOf(board, hint.receiver)?.at);
  if (hint.at) return halo(hint.at);
  return (hint.orders ?? [hint]).flatMap(({ player, path, to }): Mark[] => {
    const start = playerOf(board, player ?? (hint.play ? board.ball.holder : actor))?.at;
    const ends = path ?? (to ? [to] : []);
    if (!start || !ends.length) return halo(start);
    return [{ shape: "path", tone: "hint", points: [start, ...ends] }, ...halo(ends.at(-1))];
  });
}
