import { t } from "$src/lib/language.svelte";
import type { Say } from "$src/lib/naming";
import type { Selection } from "$src/stage/selection.svelte";
import type { Action } from "../types";
import { allowed, givesUp, type Choice } from "./choices";

/** What the player is pointing at, and the answer that it makes. Each decision has a new one. */
export class Pointing {
  /** What he has clicked or tapped. It may be something that he can only read. */
  picked = $state<string | null>(null);
  /** What the mouse or the keyboard is passing over. It is shown, and never selected. */
  glanced = $state<string | null>(null);
  /** The choice that is waiting for a facing. */
  aiming = $state<string | null>(null);
  /** The cards to exchange or discard (K7, K9). */
  marked = $state.raw<Choice[]>([]);
  /** The answer in full, for the bar. */
  told = $state("");

  readonly selection: Selection<Action>;
  #say: Say;
  /** How many cards he may give up, if he may stop short of that. */
  #spare: number;

  constructor(selection: Selection<Action>, say: Say, spare: number) {
    this.selection = selection;
    this.#say = say;
    this.#spare = spare;
  }

  get shown(): string | null {
    return this.glanced ?? this.picked;
  }

  clear = (): void => {
    this.picked = this.glanced = this.aiming = null;
    this.marked = [];
    this.selection.select(null);
  };

  /** Select one action, or the steps of a walk. */
  select(key: string, actions: unknown[], told?: string, warning?: string): void {
    const [first] = actions as Action[];
    this.clear();
    this.told = told ?? this.#say(`kumite-action-${first.kind}`, first);
    const label = t("kumite-page-commit", { kind: first.kind });
    this.selection.select({ key, label, warning, actions: actions as Action[] });
  }

  pick(choice: Choice): void {
    const usable = allowed(choice);
    if (usable && givesUp(choice)) this.#toggle(choice);
    else if (usable && choice.actions.length === 1)
      this.select(choice.key, choice.actions, choice.card ? undefined : choice.title);
    // A card too many is explained, and those that are marked stay so.
    else if (!this.marked.length) this.clear();
    this.picked = choice.key;
    this.aiming = usable && choice.actions.length > 1 ? choice.key : null;
  }

  isMarked(choice: Choice): boolean {
    return this.marked.some(({ key }) => key === choice.key);
  }

  #toggle(choice: Choice): void {
    const others = this.marked.filter(({ key }) => key !== choice.key);
    this.marked = this.isMarked(choice) ? others : [...others, choice];
    const actions = this.marked.map(({ actions }) => actions[0]);
    const count = actions.length;
    // Giving up the last card that is allowed closes the decision by itself.
    if (count < this.#spare) actions.push({ kind: "keep" });
    const label = t("kumite-page-give-up", { kind: choice.actions[0].kind, count });
    this.told = this.marked.map(({ title }) => title).join(", ");
    this.selection.select(count ? { key: "marked", label, actions } : null);
  }

  handlers(choice: Choice) {
    const glance = () => (this.glanced = choice.key);
    const leave = () => (this.glanced = null);
    return {
      onpointermove: ({ pointerType }: PointerEvent) => pointerType === "mouse" && glance(),
      onpointerleave: leave,
      onfocus: glance,
      onblur: leave,
      onclick: () => this.pick(choice),
    };
  }
}
