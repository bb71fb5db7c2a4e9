/** Before each unit test: empty storage, and the real catalogues in place of the server's. */

import { beforeEach, vi } from "vitest";
import { language } from "$src/lib/language.svelte";

const catalogues = import.meta.glob<string>("../../../src/arbitro/locales/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

async function serveMessages(url: URL): Promise<Response> {
  const tag = url.pathname.match(/^\/api\/messages\/(\w+)$/)?.[1];
  if (!tag) throw new TypeError(`Unit tests have no server for ${url.pathname}`);
  const files = Object.entries(catalogues).filter(([path]) => path.includes(`/${tag}/`));
  return new Response(files.map(([, text]) => text).join("\n"));
}

beforeEach(async () => {
  localStorage.clear();
  vi.stubGlobal("fetch", vi.fn(serveMessages));
  await language.use("en");
});
