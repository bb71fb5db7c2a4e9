/** Unsaved work, such as half a deck, waits on the server until it is saved or discarded. */

import { SvelteMap } from "svelte/reactivity";
import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { report } from "$src/lib/overlay.svelte";
import { Refused } from "$src/lib/refusal";
import { Stored } from "$src/lib/stored.svelte";

export type KeptDraft = Schemas["PackDraft"];

/** With no `edits`, it deletes. `replaces` is the id and serial of the draft that it goes on from. */
type Write = KeptDraft & { replaces?: [string, number] };

const TYPING_PAUSE = 600;
const RETRY = 5000;

/** By pack, what the server has. */
const kept = new SvelteMap<string, KeptDraft[]>();
/** By draft, each latest write that the server has not confirmed. It outlives a closed tab. */
const unsent = new Stored<Record<string, { pack: string; write: Write }>>("unsent-drafts", {});
let timer: ReturnType<typeof setTimeout>;
let sending = Promise.resolve();
let lastRefusal = "";

/** What the server does with a write. */
function applied(list: KeptDraft[], write: Write): KeptDraft[] {
  const [id, serial] = write.replaces ?? ["", 0];
  const others = list.filter(
    (old) => old.id !== write.id && (old.id !== id || old.serial > serial),
  );
  return Object.keys(write.edits).length ? [...others, write] : others;
}

function sendIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(drafts.send, milliseconds);
}

async function sendOne(pack: string, write: Write): Promise<void> {
  try {
    await api(`/api/packs/${pack}/drafts`, { body: write });
    kept.set(pack, applied(kept.get(pack) ?? [], write));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (!error.status || error.status === 429 || error.status >= 500) return sendIn(RETRY);
    // At a quota it stays in this browser. It goes only if its pack has been deleted.
    if (error.status !== 404) {
      if (lastRefusal !== error.refusal.code) report(error);
      lastRefusal = error.refusal.code;
      return;
    }
  }
  const { [write.id]: waiting, ...others } = unsent.value;
  if (waiting?.write.serial === write.serial) unsent.value = others;
}

export const drafts = {
  async load(pack: string): Promise<void> {
    await drafts.send();
    kept.set(pack, await api<KeptDraft[]>(`/api/packs/${pack}/drafts`));
  },

  /** The latest draft of `PACK/KIND/ID`, or of `PACK/rules`. */
  get(path: string): KeptDraft | undefined {
    const [pack] = path.split("/");
    return Object.values(unsent.value)
      .filter((each) => each.pack === pack)
      .reduce((list, { write }) => applied(list, write), kept.get(pack) ?? [])
      .findLast(({ key }) => `${pack}/${key}` === path);
  },

  write(pack: string, write: Write): void {
    unsent.value = { ...unsent.value, [write.id]: { pack, write } };
    sendIn(Object.keys(write.edits).length ? TYPING_PAUSE : 0);
  },

  send(): Promise<void> {
    return (sending = sending
      .then(async () => {
        for (const { pack, write } of Object.values(unsent.value)) await sendOne(pack, write);
      })
      .catch(report));
  },
};

document.addEventListener("visibilitychange", drafts.send);
