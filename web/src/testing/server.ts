/** The server's end of a match's socket, for a game that no folder knows. */

import { vi } from "vitest";
import type { Schemas, Snapshot } from "$src/api/types";

export class FakeSocket {
  static readonly OPEN = 1;
  static opened: FakeSocket[] = [];

  readyState = 0;
  sent: Schemas["ClientMessage"][] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    FakeSocket.opened.push(this);
  }

  static install(): void {
    FakeSocket.opened = [];
    vi.stubGlobal("WebSocket", FakeSocket);
  }

  /** Opens the socket that the page asked for last. */
  static accept(): FakeSocket {
    const socket = FakeSocket.opened.at(-1)!;
    socket.readyState = FakeSocket.OPEN;
    socket.onopen?.();
    return socket;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {}

  push(message: Schemas["ServerMessage"]): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  show(changes: Partial<Snapshot>): void {
    this.push({ type: "snapshot", snapshot: { ...SHARED_SCREEN, ...changes } });
  }
}

/** A seat's view of its own decision. */
export const decisionOf = (seat: number, version: number): Partial<Snapshot> => ({
  seat,
  version,
  to_act: seat,
  hand: { cards: [`secret-${seat}`] },
  prompt: { seat, kind: "play", rule: "", params: {} },
  controls: {},
});

const SHARED_SCREEN: Snapshot = {
  id: "m",
  game: "tiny",
  mode: "shared",
  status: "playing",
  players: ["Ana", "Blas"].map((name) => ({ name, side: "red", bot: null, seated: true })),
  seats: [0, 1],
  to_act: 0,
  your_turn: true,
  winner: -1,
  pack: null,
  clock: null,
  bank: null,
  timing: null,
  claim_after: null,
  ending: null,
  away: [0, 0],
  waiting_since: null,
  can_call_off: false,
  bot_failures: 0,
  next_match: null,
  created: 0,
  updated: 60,
  seat: -1,
  version: 1,
  revision: 1,
  cursor: "0.0.0",
  details: {
    catalogue: { en: { sides: [{ id: "red", name: "Red" }], cards: [] } },
    glossary: { en: {} },
    pack: null,
    house_rules: [],
    changed: {},
    pictures: {},
    rest: null,
  },
  real_dice: true,
  board: {},
  hand: null,
  prompt: null,
  roll: null,
  controls: null,
  options: [],
  default: null,
  events_from: 0,
  events: [],
  chat_from: 0,
  chat: [],
  can_undo: false,
  undo_seat: null,
  undo_offer: null,
  rematch_offer: null,
  standing: [],
  skipped: [],
  wait_to_pass: false,
  hints: true,
};
