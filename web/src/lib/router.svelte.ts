/** Routes live in the fragment, which browsers never send: tokens in links stay out of logs. */

import { SvelteURLSearchParams } from "svelte/reactivity";

let hash = $state(location.hash);
addEventListener("hashchange", () => (hash = location.hash));

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const route = {
  /** `#/rules/GAME?q=hold` has the parts `rules` and `GAME`. */
  get parts(): string[] {
    return hash.slice(1).split("?")[0].split("/").filter(Boolean).map(decoded);
  },

  param(name: string): string | null {
    return new SvelteURLSearchParams(hash.replace(/^[^?]*/, "")).get(name);
  },
};

export function go(address: string, { replace = false } = {}): void {
  if (replace) location.replace(address);
  else location.assign(address);
  hash = location.hash;
}
