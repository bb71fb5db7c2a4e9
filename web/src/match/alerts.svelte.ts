/** Telling a player that it is his turn: by a sound, and by Web Push if he asks for that. */

import { untrack } from "svelte";
import { address, api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language } from "$src/lib/language.svelte";
import { Preference } from "$src/lib/preferences.svelte";
import { Refused } from "$src/lib/refusal";
import type { Match } from "./match.svelte";

const ALERTS = "/api/alerts";
const VIEWING_EVERY = 40_000;
/** A turn that comes back sooner than this finds him still looking. */
const QUICK_REPLY = 4000;

export const sound = new Preference<boolean>("sound", true);

let audio: AudioContext | undefined;
let subscribed = $state.raw<Schemas["Alerts"]>({ here: false, anywhere: false });

/** Browsers let a page start its sound only from a tap or a key. */
function allowSound(): void {
  if (sound.value) void (audio ??= new AudioContext()).resume();
}

export function chime(): void {
  if (!sound.value || audio?.state !== "running") return;
  const start = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(880, start + 0.12);
  volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(start + 0.6);
}

async function readSubscribed(): Promise<void> {
  subscribed = await api<Schemas["Alerts"]>(ALERTS);
}

export const push = {
  /** Browsers offer it only over HTTPS. */
  possible: "PushManager" in window && "serviceWorker" in navigator,

  get on(): boolean {
    return subscribed.here;
  },

  async start(): Promise<void> {
    if ((await Notification.requestPermission()) !== "granted") {
      throw new Refused({ code: "page-push-blocked" });
    }
    const { key } = await api<Schemas["PushKey"]>(`${ALERTS}/key`);
    const { endpoint, keys } = await subscribe(key).catch(() => {
      throw new Refused({ code: "page-push-failed" });
    });
    await api(ALERTS, { method: "PUT", body: { endpoint, keys, language: language.current } });
    await readSubscribed();
  },

  async stop(): Promise<void> {
    await api(ALERTS, { method: "DELETE" });
    await readSubscribed();
  },
};

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  await navigator.serviceWorker.register(address("/sw.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be for another key, and would be in the way.
  await (await pushManager.getSubscription())?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** Alerts the player of an online match for as long as the calling component lives. */
export function alertPlayer(match: Match): void {
  const online = $derived(match.loaded && match.online);
  const needed = $derived(online && (match.now.your_turn || match.now.status === "finished"));
  let idleSince = Infinity;

  $effect(() => {
    if (!online) return;
    if (!needed) idleSince = Date.now();
    else if (Date.now() - idleSince > (document.hasFocus() ? QUICK_REPLY : 0)) untrack(chime);
  });

  $effect(() => {
    if (!online) return;
    readSubscribed().catch(() => undefined);
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, allowSound, listening);
    if (navigator.userActivation?.hasBeenActive) untrack(allowSound);
    return () => listening.abort();
  });

  const pushed = $derived(online && subscribed.anywhere);
  $effect(() => {
    if (!pushed) return;
    const say = (viewing: boolean) =>
      api(`${ALERTS}/viewing`, { body: { match: match.id, viewing } }).catch(() => undefined);
    const changed = () => say(!document.hidden);
    const timer = setInterval(() => document.hidden || changed(), VIEWING_EVERY);
    document.addEventListener("visibilitychange", changed);
    changed();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", changed);
      say(false);
    };
  });
}
