/** The browser's Back closes the dialog on top, as a phone's user expects, and not the page. */

const open: (() => void)[] = [];
/** The address that has an extra entry in the history, while that entry is the current one. */
let doubled: string | null = null;

function addEntry(): void {
  if (doubled !== location.href) history.pushState("dialog", "");
  doubled = location.href;
}

// Closing a dialog in any other way leaves its entry: removing it would race with a link inside.
addEventListener("popstate", ({ state }) => {
  const backed = doubled === location.href && state !== "dialog";
  doubled = state === "dialog" ? location.href : null;
  if (!backed) return;
  if (!open.length) return history.back();
  if (open.length > 1) addEntry();
  open.at(-1)!();
});

/** Gives the function to call once the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  addEntry();
  return () => void open.splice(open.indexOf(close), 1);
}
