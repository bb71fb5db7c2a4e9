import { api, type Options } from "$src/api/client";
import type { Referee } from "./selection.svelte";

/** Asks for each action's preview once. Make a new one for each decision. */
export function previewer(
  path: string,
  { body, ...options }: Options & { body?: object },
): Referee["preview"] {
  const asked = new Map<string, Promise<unknown>>();
  return (action, steps) => {
    const after = steps?.length ? steps : undefined;
    const key = JSON.stringify([action, after]);
    const answer =
      asked.get(key) ??
      api(path, { ...options, body: { ...body, action, after } }).catch(() => {
        asked.delete(key);
        return null;
      });
    asked.set(key, answer);
    return answer;
  };
}
