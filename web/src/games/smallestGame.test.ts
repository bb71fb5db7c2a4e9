/** The site with a game that has a board and a title, and nothing else. */

import { mount, unmount } from "svelte";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import App from "$src/App.svelte";
import { language } from "$src/lib/language.svelte";
import { go } from "$src/lib/router.svelte";
import { decisionOf, FakeSocket } from "$src/testing/server";
import type * as parts from "./parts";

vi.mock("./parts", async (original) => {
  const real = await original<typeof parts>();
  const { default: Board } = await import("$src/testing/TinyBoard.svelte");
  const part: typeof real.part = (game, name) =>
    name === "Board" ? Promise.resolve(Board as never) : real.part(game, name);
  return { ...real, part };
});

const ANSWERS: Record<string, unknown> = {
  "/api/games": [{ id: "tiny", rules_version: 1, bots: ["random"], calculators: [] }],
  "/api/games/tiny/catalogue": { sides: [{ id: "red", name: "Red" }], cards: [] },
  "/api/games/tiny/lessons": [],
  "/api/games/tiny/rules/en": [],
  "/api/matches": { id: "m", token: "token", seats: [0] },
};

// A page is compiled when it is first opened.
const PATIENCE = { timeout: 60_000 };

const shows = (text: string) =>
  vi.waitFor(() => expect(document.body.textContent).toContain(text), PATIENCE);

async function press(text: string): Promise<void> {
  await shows(text);
  [...document.querySelectorAll("button")].find((one) => one.textContent.includes(text))!.click();
}

let app: object;

beforeEach(async () => {
  const messages = await (await fetch(new URL("/api/messages/en", location.href))).text();
  vi.stubGlobal("fetch", async ({ pathname }: URL) =>
    pathname in ANSWERS
      ? Response.json(ANSWERS[pathname])
      : new Response(`${messages}\ntiny-title = Tiny`),
  );
  await language.use("en");
  vi.spyOn(console, "error");
  FakeSocket.install();
  go("#/");
  app = mount(App, { target: document.body });
});

afterEach(async () => {
  await unmount(app);
  expect(console.error).not.toHaveBeenCalled();
});

test.each([
  ["new", "Side · You"],
  ["learn", "This game has no lessons."],
  ["rules", "This game's rules are not in this page."],
  ["odds", "This game has no calculator."],
])("#/%s/tiny says “%s”", async (page, text) => {
  go(`#/${page}/tiny`);
  await shows(text);
});

test("it is played from the home page to its result", async () => {
  await press("Quick match");
  await vi.waitFor(() => expect(FakeSocket.opened).toHaveLength(1), PATIENCE);
  const server = FakeSocket.accept();
  const alone = { seat: 0, seats: [0], mode: "bot" as const };
  server.show({ ...decisionOf(0, 1), ...alone, board: { score: 0 } });
  await press("Score 0");
  await press("Do it");
  expect(server.sent.at(-1)).toMatchObject({ type: "act", action: { kind: "score" } });
  server.show({ ...alone, version: 2, board: { score: 1 }, status: "finished", winner: 0 });
  await shows("You won");
  await shows("Rematch");
});
