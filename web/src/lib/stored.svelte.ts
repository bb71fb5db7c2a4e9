import { SvelteSet } from "svelte/reactivity";
import { StorageItem, type Format } from "./storage";

/** The names of the values that a newer Árbitro stored. The site says so while there are any. */
export const storedByNewer = new SvelteSet<string>();

/** A reactive value that outlives the page and follows other tabs. Replace it, never mutate it. */
export class Stored<T> {
  #name: string;
  #item: StorageItem<T>;
  #value = $state.raw() as T;

  constructor(name: string, fallback: T, format?: Format) {
    this.#name = name;
    this.#item = new StorageItem(name, fallback, format);
    this.#read();
    this.#item.watch(() => this.#read());
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.put(value);
  }

  /** Whether a newer Árbitro stored it, so that this page cannot. */
  get newer(): boolean {
    return this.#item.read().newer;
  }

  /** False if it will last only as long as this page. */
  put(value: T): boolean {
    this.#value = value;
    return this.#item.write(value);
  }

  #read(): void {
    const { value, newer } = this.#item.read();
    this.#value = value;
    if (newer) storedByNewer.add(this.#name);
    else storedByNewer.delete(this.#name);
  }
}
