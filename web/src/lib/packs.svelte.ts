import { api, request } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { adoptBrowserPacks, forgetBrowserPack } from "$src/packs/adoption";
import { report } from "./overlay.svelte";
import { refusalOf, type Coded } from "./refusal";
import { randomId } from "./storage";

export type Pack = Schemas["KeptPack"];

let list = $state.raw<Schemas["PackList"]>();
let failure = $state.raw<Coded>();
let asked = 0;
let lastText = { key: "", text: "" };
let tabs: BroadcastChannel | undefined;

const all = () => list?.packs ?? [];

/** The player's content packs, which the server keeps. */
export const packs = {
  /** The latest changed comes first. */
  get all(): Pack[] {
    return all();
  },

  get list() {
    return list;
  },

  /** Why the list could not be fetched, if it never has been. */
  get failure() {
    return list ? undefined : failure;
  },

  of: (game: string): Pack[] => all().filter((pack) => pack.game === game),

  find: (id: string | null): Pack | undefined => all().find((pack) => pack.id === id),

  /** Once, as the page starts. From then on the list follows other tabs and devices. */
  async load(): Promise<void> {
    await adoptBrowserPacks().catch(report);
    tabs = new BroadcastChannel("packs");
    tabs.onmessage = packs.refresh;
    addEventListener("focus", packs.refresh);
    document.addEventListener("visibilitychange", () => document.hidden || packs.refresh());
    await packs.refresh();
  },

  async refresh(): Promise<void> {
    const turn = ++asked;
    try {
      const answer = await api<Schemas["PackList"]>("/api/packs");
      // An equal list is not put in its place, or every form that reads it would load again.
      if (!list || (turn === asked && JSON.stringify(list) !== JSON.stringify(answer)))
        list = answer;
    } catch (error) {
      failure = refusalOf(error);
    }
  },

  /** To call after changing anything that the list shows. */
  changed(): Promise<void> {
    tabs?.postMessage("changed");
    return packs.refresh();
  },

  /** Its TOML, as a match or a simulation takes it. */
  async textOf(id: string): Promise<string> {
    const revision = packs.find(id)?.revision;
    const key = `${id}/${revision}`;
    if (lastText.key === key) return lastText.text;
    const text = await (await request(`/api/packs/${id}/text`)).text();
    lastText = { key, text };
    return text;
  },

  /** A new pack, empty or from a file. */
  async add(query: { game?: string; name?: string; file?: string }, body?: Blob): Promise<Pack> {
    const options = { method: "POST", query: { ...query, id: randomId() }, body };
    const pack = await api<Pack>(body ? "/api/packs/import" : "/api/packs", options);
    await packs.changed();
    return pack;
  },

  async remove(id: string): Promise<void> {
    await api(`/api/packs/${id}`, { method: "DELETE" });
    forgetBrowserPack(id);
    await packs.changed();
  },
};
