import { on } from "svelte/events";

/** A press this soon after the last, and this near it, is the same press again. */
const BOUNCE = { milliseconds: 400, touch: 24, mouse: 6 };

/**
 * Drops input that the player did not mean: the second half of a doubled tap on the table, a
 * press that began before the screen changed, and a held key. Inside `[data-repeats]`, such as on
 * a keypad, quick taps all count. Gives the function that stops it.
 */
export function dropStrayInput(screen: () => unknown): () => void {
  let last: { press: PointerEvent; target: Element; screen: unknown } | undefined;
  let bounced = false;

  function drop(event: Event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function pointerdown(press: PointerEvent) {
    const before = last?.press;
    const reach = press.pointerType === "mouse" ? BOUNCE.mouse : BOUNCE.touch;
    // Within a dialog that is still open, quick taps are the dialog's own business.
    const inDialog = last?.target.isConnected && last.target.matches("dialog *");
    bounced =
      !!before &&
      !inDialog &&
      press.timeStamp - before.timeStamp < BOUNCE.milliseconds &&
      Math.hypot(press.x - before.x, press.y - before.y) <= reach;
    if (bounced) return drop(press);
    const target = press.target as Element;
    const atTable = target.closest(".stage > :is(header, main)") || target.matches("dialog");
    const guarded = atTable && !target.closest("[data-repeats]");
    last = guarded ? { press, target, screen: screen() } : undefined;
  }

  function release(event: MouseEvent) {
    // A click that a key makes belongs to no press.
    if (event.type === "click" && !event.detail) return;
    if (bounced || (event.type === "click" && last && last.screen !== screen())) drop(event);
  }

  function keydown(event: KeyboardEvent) {
    last = undefined;
    const presses = event.key === "Enter" || event.key === " ";
    if (event.repeat && presses && (event.target as Element).closest(".stage main")) drop(event);
  }

  const early = { capture: true };
  const stops = [
    on(window, "pointerdown", pointerdown, early),
    on(window, "pointerup", release, early),
    on(window, "click", release, early),
    on(window, "keydown", keydown, early),
  ];
  return () => stops.forEach((stop) => stop());
}
