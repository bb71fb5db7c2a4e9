import { t } from "./language.svelte";

/** Names the browser's tab while the component lives, and flags it when a turn awaits the user. */
export function nameTab(title: () => string, yourTurn: () => boolean = () => false): void {
  $effect(() => {
    const alert = yourTurn();
    const parts = [alert && `● ${t("page-your-turn")}`, title(), "Árbitro"];
    show(parts.filter(Boolean).join(" · "), alert ? "icon-turn.svg" : "icon.svg");
    return () => show("Árbitro", "icon.svg");
  });
}

function show(title: string, icon: string): void {
  document.title = title;
  const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  if (link && !link.href.endsWith(icon)) link.href = icon;
}
