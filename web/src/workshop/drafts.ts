/** Unsaved work, such as half a deck, waits in the browser until it is saved or discarded. */

import { Stored } from "$src/lib/stored.svelte";

const stored = new Stored<Record<string, object>>("workshop-drafts-1", {});

function keep(wanted: (key: string) => boolean, more = {}): void {
  const kept = Object.entries(stored.value).filter(([key]) => wanted(key));
  stored.value = { ...Object.fromEntries(kept), ...more };
}

export const drafts = {
  get: (key: string): object | undefined => stored.value[key],
  put: (key: string, value: object) => keep(() => true, { [key]: value }),
  forget: (key: string) => key in stored.value && keep((other) => other !== key),
  forgetPack: (id: string) => keep((key) => !key.startsWith(`${id}/`)),
};
