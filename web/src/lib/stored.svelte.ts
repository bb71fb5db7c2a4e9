import { load, save, watch } from "./storage";

/** A reactive value that outlives the page and follows other tabs. Replace it, never mutate it. */
export class Stored<T> {
  #name: string;
  #value: T;

  constructor(name: string, fallback: T) {
    this.#name = name;
    this.#value = $state.raw(load(name, fallback));
    watch(name, () => (this.#value = load(name, fallback)));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.put(value);
  }

  /** False if it will last only as long as this page. */
  put(value: T): boolean {
    this.#value = value;
    return save(this.#name, value);
  }
}
