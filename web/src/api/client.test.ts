import { expect, test, vi } from "vitest";
import { previewer } from "$src/stage/previewer";
import { api } from "./client";

const answer = (body: string, status = 200) =>
  vi.mocked(fetch).mockResolvedValueOnce(new Response(body, { status }));

test("every failure becomes a refusal that can be worded", async () => {
  answer('{"code": "not-your-turn"}', 409);
  await expect(api("/a")).rejects.toMatchObject({ status: 409, message: "not-your-turn" });
  answer("<h1>Bad gateway</h1>", 502);
  await expect(api("/a")).rejects.toMatchObject({ status: 502, message: "page-server-error" });
  await expect(api("/a")).rejects.toMatchObject({ status: 0, message: "page-offline" });
});

test("a preview is asked for once, unless the asking failed", async () => {
  const preview = previewer("/preview", {});
  expect(await preview({ kind: "pass" })).toBeNull();
  answer('{"odds": 1}');
  expect(await preview({ kind: "pass" })).toEqual({ odds: 1 });
  expect(await preview({ kind: "pass" })).toEqual({ odds: 1 });
});
