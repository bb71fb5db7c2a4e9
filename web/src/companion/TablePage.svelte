<!-- `#/table/ID`, or `#/table/ID/CODE` for the second phone. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { keepOffline } from "$src/lib/install";
  import { language, t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { go, route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { keepAwake } from "$src/match/awake";
  import ShareLink from "$src/match/ShareLink.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import { Button, Dialog } from "$src/ui";
  import Notice from "$src/ui/Notice.svelte";
  import { untrack } from "svelte";
  import Blocks from "./Blocks.svelte";
  import { TableMatch } from "./table.svelte";

  const FOLLOW_EVERY = 2000;

  const [, id, code] = route.parts;
  const table = new TableMatch(id);
  let open = $state("");
  let visibility = $state(document.visibilityState);
  let refusal = $state.raw<Coded>();

  const { screen, waiting, offline } = $derived(table);
  const [asked, question] = $derived(screen?.question ?? []);
  const answered = $derived(waiting.some(({ tap }) => tap.includes(asked!)));
  const trouble = $derived(
    waiting.length && (offline || table.slow)
      ? t("companion-waiting", {
          count: waiting.length,
          list: waiting.map(({ label }) => label).reverse(),
        })
      : offline && t("companion-offline"),
  );
  const sheet = $derived(screen?.layout.sheets[open]);

  function press({ tap, pick, on, name, label, open: next }: Schemas["TableButton"]) {
    if (tap) table.tap(tap, name ?? label!);
    if (pick) table.pick(pick);
    if (on === undefined && !tap?.startsWith("answer ")) open = next ?? "";
  }

  if (code) {
    api(`/api/tables/${id}/players`, { body: { code } }).then(
      () => go(`#/table/${id}`, { replace: true }),
      (error) => (refusal = refusalOf(error)),
    );
  }

  $effect(() => {
    if (code || visibility === "hidden" || !language.current) return;
    untrack(() => table.pick({}));
    const [timer, release] = [setInterval(() => table.sync(), FOLLOW_EVERY), keepAwake()];
    return () => (clearInterval(timer), release());
  });

  nameTab(() => screen?.title ?? "");
  keepOffline();
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet dialog({ title = "", blocks = [], foot }: Schemas["TableSheet"], onclose: () => void)}
  {#snippet answer()}
    <div class="answer" aria-live="polite">
      {#if trouble}<p class="trouble">{trouble}</p>{:else}<Blocks blocks={[foot!]} {press} />{/if}
    </div>
  {/snippet}
  <Dialog {title} {onclose} actions={foot || trouble ? answer : undefined}>
    <Blocks {blocks} {press} />
  </Dialog>
{/snippet}

{#if refusal || table.gone || (offline && !screen)}
  <DeadEnd refusal={refusal ?? { code: table.gone ? "companion-no-match" : "page-offline" }} />
{:else if screen && !code}
  {const { top, columns, bar, sheets } = $derived(screen.layout)}
  <main data-revision={screen.revision}>
    <header>
      <Button kind="quiet" icon="back" label={t("companion-title")} href="#/companion" />
      <h1 class="grow clip">{screen.title}</h1>
      <Button kind="quiet" icon="book" label={t("companion-reference")} href={screen.reference} />
      <Button kind="quiet" icon="menu" label={t("companion-menu")} onclick={() => (open = "+")} />
    </header>
    <div class="board">
      <div class={["top", { over: !bar.length }]}><Blocks blocks={top} {press} /></div>
      {#each columns as blocks, seat (seat)}
        <div class="seat-{seat}"><Blocks {blocks} {press} /></div>
      {/each}
    </div>
    <footer>
      <p role="status" class={{ trouble }}>{trouble || screen.log[0]}</p>
      <Button
        icon="undo"
        label={t("companion-undo")}
        disabled={!table.undoable}
        onclick={() => table.tap(`undo ${table.undoable}`, t("companion-undo"))}
      />
      {#if bar.length}
        <Blocks blocks={[{ buttons: bar, across: bar.length }]} {press} />
      {:else if screen.event}
        <Button kind="primary" href="#/event/{screen.event}">{t("companion-event")}</Button>
      {:else}
        <Button kind="primary" href="#/companion">{t("companion-another")}</Button>
      {/if}
    </footer>
  </main>

  {#if open === "+"}
    <Dialog title={t("companion-menu")} onclose={() => (open = "")}>
      <ShareLink
        label={t("companion-share")}
        help={t("companion-share-help")}
        hash="#/table/{id}/{screen.code}"
        qr
      />
      {#if sheets.end}<Button onclick={() => (open = "end")}>{sheets.end.title}</Button>{/if}
      <Blocks blocks={[{ lines: screen.log }]} {press} />
    </Dialog>
  {:else if offline && open === "roll"}
    {@render dialog({ title: t("companion-needs-network") }, () => (open = ""))}
  {:else if sheet}
    {@render dialog(sheet, () => (open = ""))}
  {/if}
  {#if question && !(answered && offline)}
    {#key asked}
      {@render dialog(question, () => table.tap(`cancel ${asked}`, t("page-cancel")))}
    {/key}
  {/if}
{/if}
<Notice />

<style>
  main {
    display: flex;
    flex-direction: column;
    max-width: 36rem;
    height: 100dvh;
    margin: auto;
  }

  header {
    display: flex;
    align-items: center;
  }

  h1 {
    font-size: 1rem;
  }

  .board {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    align-content: start;
    padding: 0 2px;
    overflow-y: auto;
  }

  .top {
    grid-column: 1 / -1;
  }

  .over {
    padding: 1.5rem 1rem;
    border-radius: var(--radius-large);
    background: var(--gold-soft);
    text-align: center;
  }

  .over ~ div {
    --figure: 3rem;
  }

  .over :global(b) {
    font: 700 1.6rem var(--font-title);
  }

  [class^="seat"] {
    --fact: 30%;
    --small: 0.75rem;
    --weight: 400;
    --accent: var(--seat);
    --on-accent: var(--on-seat);
    --surface: var(--seat-soft);
    display: grid;
    gap: 8px;
    align-content: start;
    min-width: 0;
    letter-spacing: -0.01em;
  }

  footer {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 4px;
    padding: 2px 2px max(2px, env(safe-area-inset-bottom));
  }

  .answer :global(b) {
    font-size: 1.15rem;
  }

  p {
    grid-column: 1 / -1;
    min-height: 2.4em;
    max-height: 4.8em;
    padding: 0 4px;
    overflow: hidden;
    font-size: 0.8rem;
    line-height: 1.2;
  }

  .trouble {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
