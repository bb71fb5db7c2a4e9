import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { decisionOf, FakeSocket } from "$src/testing/server";
import { holdsSecrets } from "./curtain";
import { Match } from "./match.svelte";

const roll = { seat: 1, kind: "any", rule: "", count: 1, sides: 6, params: {} };
let match: Match;
let server: FakeSocket;

beforeEach(() => {
  FakeSocket.install();
  match = new Match("m", "token");
  server = FakeSocket.accept();
  server.show(decisionOf(0, 1));
});

afterEach(() => {
  match.close();
  vi.useRealTimers();
});

test("behind the curtain there is no hand, hint or preview", async () => {
  vi.mocked(fetch).mockClear();
  await match.askHint();
  expect(await match.preview({ kind: "any" })).toBeNull();
  expect([match.phase, match.hand, match.deciding]).toEqual(["curtain", null, false]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a lifted curtain stays up for as long as the decisions are that seat's", () => {
  match.liftCurtain();
  server.show(decisionOf(0, 2));
  expect([match.phase, match.hand]).toEqual(["deciding", { cards: ["secret-0"] }]);
});

test.each([
  ["the rival's decision", { prompt: decisionOf(1, 2).prompt }],
  ["the rival's dice", { prompt: null, roll }],
  ["his own dice", { prompt: null, roll: { ...roll, seat: 0 } }],
])("the curtain falls at %s, and must be lifted again", (_, next) => {
  match.liftCurtain();
  server.show({ ...decisionOf(0, 2), controls: null, ...next });
  match.liftCurtain();
  expect(match.hand).toBeNull();
  server.show(decisionOf(0, 3));
  expect([match.phase, match.hand]).toEqual(["curtain", null]);
});

test("a player alone at his screen has no curtain", () => {
  server.show({ ...decisionOf(0, 2), seats: [0], mode: "bot", prompt: null, roll });
  expect(match.hand).toEqual({ cards: ["secret-0"] });
});

test("undo acts for the seat that decided, until the other lifts the curtain", () => {
  server.show({ ...decisionOf(1, 2), undo_seat: 0 });
  match.liftCurtain();
  expect(match.undoSeat).toBeNull();
  match.dropCurtain();
  match.undo();
  expect(server.sent.slice(-2)).toMatchObject([
    { type: "hello", seat: 0 },
    { type: "undo", version: 2 },
  ]);
  server.show(decisionOf(0, 3));
  expect([match.phase, match.hand]).toEqual(["curtain", null]);
});

test("a second click sends nothing, and a dropped command is resent under its key", async () => {
  vi.useFakeTimers();
  match.act({ kind: "first" });
  expect(await match.act({ kind: "second" })).toBe(false);
  server.onclose!({ code: 1006 });
  vi.advanceTimersByTime(300);
  const again = FakeSocket.accept();
  expect(again).not.toBe(server);
  expect(again.sent).toEqual([{ type: "hello", token: "token", cursor: "0.0.0" }, server.sent[1]]);
  expect(server.sent).toHaveLength(2);
});

test("anything in a hand but its seat is a secret", () => {
  expect(holdsSecrets({ seat: 1, cards: [], laid: null })).toBe(false);
  expect(holdsSecrets({ seat: 1, cards: [], laid: "feint" })).toBe(true);
  expect(holdsSecrets({ number: 0 })).toBe(true);
});
