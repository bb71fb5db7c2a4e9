/** The player whom this browser's cookie holds. */

import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { forgetTables } from "$src/companion/kept";
import { notify } from "$src/lib/overlay.svelte";
import { choicesMade, copyChoices, dropUnsent, sendUnsent } from "$src/lib/preferences.svelte";
import { refusalOf, type Coded } from "$src/lib/refusal";
import { StorageItem } from "$src/lib/storage";
import { dropAdopted, noteAdopted, toAdopt } from "./adoption";

type Me = Schemas["Me"];

const NEWCOMER: Me = {
  id: "",
  username: null,
  asks_password: false,
  is_owner: false,
  preferences: {},
  lessons: [],
};
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const afterReload = new StorageItem("notice", "");

let now = $state.raw(NEWCOMER);
let trouble = $state.raw<Coded | null>(null);
let room = $state<string | null>(null);

const visit = (body: Schemas["Held"] = {}) => api<Schemas["Visit"]>("/api/me/visit", { body });

export const me = {
  get now(): Me {
    return now;
  },

  /** Why nothing of his can be kept, if that is so. */
  get trouble(): Coded | null {
    return trouble;
  },

  /** Asks who he is, and hands over what the browser holds. It never throws. */
  async sync(): Promise<void> {
    try {
      const choices = choicesMade();
      await sendUnsent();
      let found = await visit();
      if (found.cookie === "signed-out") return me.leave("device-signed-out");
      // The cookie has changed in another tab, and all that this one shows is somebody else's.
      if (now.id && found.me.id !== now.id) return location.reload();
      [now, room] = [found.me, found.room_address];
      const held = toAdopt(now.id);
      if (held || found.cookie === "new") found = await visit(held ?? {});
      trouble = found.cookie === "new" ? { code: "cookie-needed" } : null;
      if (trouble) return;
      now = found.me;
      noteAdopted(now.id, found.adopted);
      if (choices === choicesMade()) copyChoices(now);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.code === "too-many-new-players") trouble = refusal;
    }
  },

  /** Loads the page afresh, for another player, and then says why. */
  restart(notice = ""): Promise<never> {
    afterReload.write(notice);
    history.replaceState(null, "", "#/");
    location.reload();
    return new Promise(() => undefined);
  },

  /** This browser is no longer his, so the next person at it must find nothing of his. */
  leave(notice: string): Promise<never> {
    dropUnsent();
    dropAdopted();
    forgetTables();
    copyChoices(NEWCOMER);
    return me.restart(notice);
  },
};

export async function arrive(): Promise<void> {
  const code = afterReload.read().value;
  if (code) {
    afterReload.write("");
    notify({ code });
  }
  await me.sync();
  document.addEventListener("visibilitychange", () => !document.hidden && me.sync());
}

/** A link to a route for another device. A page on loopback gives the room's address, if any. */
export function shareable(hash: string): string {
  return (room ? `${room}/` : location.href.split("#")[0]) + hash;
}

/** Whether such a link works only on this computer. */
export function onlyHere(): boolean {
  return !room && LOOPBACK.test(location.hostname);
}
