/** The server keeps a player's choices. The browser has a copy, and a list of what it owes. */

import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { StorageItem } from "./storage";
import { Stored } from "./stored.svelte";

type Changes = Required<Schemas["Changes"]>;
type Value = Changes["preferences"][string];

const NOTHING: Changes = { preferences: {}, lessons: [] };
const unsent = new StorageItem("unsent-choices", NOTHING);
const copies: Record<string, Stored<unknown>> = {};
let sending = Promise.resolve();
let changes = 0;

export const completedLessons = new Stored<string[]>("lessons", []);

/** A `Stored` value that follows its player to his other devices. */
export class Preference<T extends Value> extends Stored<T> {
  #name: string;

  constructor(name: string, fallback: T) {
    super(name, fallback);
    this.#name = name;
    copies[name] = this;
  }

  override get value(): T {
    return super.value;
  }

  override set value(value: T) {
    this.put(value);
    send({ preferences: { [this.#name]: value } });
  }
}

/** What cannot be sent now is sent on the next visit. */
export function send({ preferences, lessons = [] }: Partial<Changes>): void {
  const owed = unsent.read().value;
  unsent.write({
    preferences: { ...owed.preferences, ...preferences },
    lessons: [...owed.lessons, ...lessons],
  });
  changes++;
  void sendUnsent();
}

export function sendUnsent(): Promise<void> {
  return (sending = sending.then(flush).catch(() => undefined));
}

/** It rises with each choice, so that an answer from before one can be told. */
export const choicesMade = (): number => changes;

async function flush(): Promise<void> {
  const body = unsent.read().value;
  const same = (changes: Changes) => JSON.stringify(changes) === JSON.stringify(body);
  if (same(NOTHING)) return;
  await api("/api/me", { method: "PATCH", body });
  if (same(unsent.read().value)) dropUnsent();
}

export function dropUnsent(): void {
  unsent.write(NOTHING);
}

/** Makes the browser's copy that of this player, but for what he has chosen since. */
export function copyChoices({ preferences, lessons }: Changes): void {
  const owed = unsent.read().value;
  for (const [name, value] of Object.entries({ name: "", ...preferences, ...owed.preferences })) {
    (copies[name] ??= new Stored(name, null)).put(value);
  }
  completedLessons.put([...lessons, ...owed.lessons]);
}
