import { api, type Options } from "$src/api/client";
import type { Action } from "$src/games/contract";

/** Asks for each action's preview once. Make a new one for each decision. */
export function previewer(
  path: string,
  { body, ...options }: Options & { body?: object },
): (action: Action) => Promise<unknown> {
  const asked = new Map<string, Promise<unknown>>();
  return (action) => {
    const key = JSON.stringify(action);
    const answer =
      asked.get(key) ??
      api(path, { ...options, body: { ...body, action } }).catch(() => {
        asked.delete(key);
        return null;
      });
    asked.set(key, answer);
    return answer;
  };
}
