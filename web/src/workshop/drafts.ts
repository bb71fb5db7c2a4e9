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
/** By draft, the serial up to which this tab or another has deleted it. */
const deleted = new SvelteMap<string, number>();
const tabs = new BroadcastChannel("drafts");
let timer: ReturnType<typeof setTimeout>;
let sending = Promise.resolve();
let lastRefusal = "";

function noteDeletions({ id, serial, edits, replaces }: Write): void {
  const note = (draft: string, upTo: number) =>
    deleted.set(draft, Math.max(upTo, deleted.get(draft) ?? 0));
  if (replaces) note(...replaces);
  if (!Object.keys(edits).length) note(id, serial);
}

function sendIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(drafts.send, milliseconds);
}

async function sendOne(pack: string, write: Write): Promise<void> {
  try {
    await api(`/api/packs/${pack}/drafts`, { body: write });
    const others = (kept.get(pack) ?? []).filter(({ id }) => id !== write.id);
    const newer = kept
      .get(pack)
      ?.find(({ id, serial }) => id === write.id && serial > write.serial);
    kept.set(pack, [...others, newer ?? write]);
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
    const waiting = Object.values(unsent.value).filter((each) => each.pack === pack);
    return [...(kept.get(pack) ?? []), ...waiting.map(({ write }) => write)].findLast(
      ({ id, key, serial, edits }) =>
        `${pack}/${key}` === path && serial > (deleted.get(id) ?? 0) && Object.keys(edits).length,
    );
  },

  write(pack: string, write: Write): void {
    unsent.value = { ...unsent.value, [write.id]: { pack, write } };
    noteDeletions(write);
    tabs.postMessage(write);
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

for (const { write } of Object.values(unsent.value)) noteDeletions(write);
tabs.onmessage = ({ data }: MessageEvent<Write>) => noteDeletions(data);
document.addEventListener("visibilitychange", drafts.send);
