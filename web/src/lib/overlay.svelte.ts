import { refusalOf, type Coded } from "./refusal";

let rule = $state<string | null>(null);
let notice = $state.raw<{ message: Coded; bad: boolean } | null>(null);

/** What floats over any page: one rule, opened in place, and one passing notice. */
export const overlay = {
  get rule() {
    return rule;
  },
  set rule(id: string | null) {
    rule = id;
  },
  get notice() {
    return notice;
  },
  dismiss(): void {
    notice = null;
  },
};

export function notify(message: Coded): void {
  notice = { message, bad: false };
}

export function refuse(message: Coded): void {
  notice = { message, bad: true };
}

/** Shows a caught error. */
export function report(error: unknown): void {
  refuse(refusalOf(error));
}
