import type { Action } from "../types";
import { allowed, type Choice } from "./choices";

/** What the player is pointing at. Each decision starts with a new one. */
export class Pointing {
  /** A card stays picked when the pointer leaves it, so that its zone and odds can be studied. */
  picked = $state<string | null>(null);
  /** A token is only glanced at, since the pointer crosses the tokens on its way to the odds. */
  glanced = $state<string | null>(null);
  /** The choice that is waiting for a facing. */
  aiming = $state<string | null>(null);
  /** The cards to exchange (K7). Nothing is sent until the player confirms them all. */
  marked = $state.raw<Choice[]>([]);

  #act: (action: Action) => Promise<boolean>;
  #firstTap = false;
  #busy = false;

  constructor(act: (action: Action) => Promise<boolean>) {
    this.#act = act;
  }

  get shown(): string | null {
    return this.glanced ?? this.picked;
  }

  clear = (): void => {
    this.picked = this.glanced = this.aiming = null;
  };

  /** Send actions in order, as far as the first that is refused. A double click sends them once. */
  async send(...actions: unknown[]): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    for (const action of actions) if (!(await this.#act(action as Action))) break;
    this.#busy = false;
  }

  take(choice: Choice): void {
    this.picked = choice.key;
    if (!allowed(choice)) return;
    if (choice.actions[0].kind === "exchange") this.#toggle(choice);
    else if (choice.actions.length === 1) this.send(choice.actions[0]);
    else if (this.aiming === choice.key) this.clear();
    else this.aiming = choice.key;
  }

  isMarked(choice: Choice): boolean {
    return this.marked.some(({ key }) => key === choice.key);
  }

  #toggle(choice: Choice): void {
    const others = this.marked.filter(({ key }) => key !== choice.key);
    this.marked = this.isMarked(choice) ? others : [...others, choice];
  }

  /** A mouse looks by hovering and a keyboard by focus. A finger has only its first tap. */
  handlers(choice: Choice) {
    const pick = () => {
      this.picked = choice.key;
      this.glanced = null;
      if (this.aiming !== choice.key) this.aiming = null;
    };
    return {
      onpointermove: ({ pointerType }: PointerEvent) => {
        if (pointerType !== "mouse" || this.aiming) return;
        if (choice.card) pick();
        else this.glanced = choice.key;
      },
      onpointerleave: () => (this.glanced = null),
      onpointerdown: ({ pointerType }: PointerEvent) => {
        const atOnce = choice.actions.length > 1;
        this.#firstTap = pointerType !== "mouse" && this.picked !== choice.key && !atOnce;
      },
      onfocus: pick,
      onclick: () => {
        pick();
        if (!this.#firstTap) this.take(choice);
        this.#firstTap = false;
      },
    };
  }
}
