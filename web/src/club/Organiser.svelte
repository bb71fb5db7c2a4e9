<!-- What only the organiser sees: pairing, results, links, entrants and files. -->
<script lang="ts">
  import { request } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { download } from "$src/lib/download";
  import { language, t } from "$src/lib/language.svelte";
  import { notify, refuse, report } from "$src/lib/overlay.svelte";
  import { refusalOf } from "$src/lib/refusal";
  import { go } from "$src/lib/router.svelte";
  import ShareLink from "$src/match/ShareLink.svelte";
  import { onlyHere } from "$src/players/me.svelte";
  import { Button, Check, Confirm, Dialog, FileButton } from "$src/ui";
  import Entrants from "./Entrants.svelte";
  import { claim, outcome, resultsOf, type OpenEvent, type View } from "./event.svelte";
  import RoundPicker from "./RoundPicker.svelte";

  interface Props {
    event: OpenEvent;
    view: View;
    tools: Schemas["Organising"];
    ended?: boolean;
  }

  let { event, view, tools, ended }: Props = $props();
  let open = $state<"invite" | "players" | "manage" | "delete" | null>(null);
  let found = $state.raw<Schemas["Problem"][]>([]);

  const { obstacle, pairings } = $derived(tools);
  const next = $derived(view.round + 1);
  const onclose = () => (open = null);

  async function pair() {
    await event.do("PUT", `/rounds/${next}`);
    event.show(view.settings.format === "league" ? view.round : undefined);
  }

  async function decide(number: number, select: HTMLSelectElement) {
    await event.do("PUT", `/pairings/${number}/result`, { result: select.value || null });
    select.value = pairings.find((pairing) => pairing.number === number)?.result ?? "";
  }

  async function save(format: string) {
    const query = { format, language: language.current };
    const response = await request(`${event.path}/results`, { query });
    download(`${view.settings.name}.${format}`, await response.blob());
  }

  async function load(file: File) {
    found = [];
    try {
      const { notes } = await event.change<Schemas["ImportedResults"]>("POST", "/results", file, {
        file: file.name,
      });
      found = notes;
      notify({ code: "event-imported" });
    } catch (error) {
      const problems = refusalOf(error).params?.problems as typeof found | undefined;
      found = problems ?? [];
      if (problems) refuse({ code: "event-not-imported" });
      else report(error);
    }
  }
</script>

<section class="panel stack no-print">
  <div class="row">
    <Button class="tool" onclick={() => (open = "invite")}>{t("event-invite")}</Button>
    <Button class="tool" onclick={() => (open = "players")}>{t("event-players")}</Button>
    <Button class="tool" onclick={() => (open = "manage")}>{t("event-manage")}</Button>
  </div>
  {#if pairings.length && view.settings.format !== "ladder"}
    <div class="row">
      <h2 class="grow">{t("event-results")}</h2>
      <RoundPicker {event} {view} />
    </div>
    <div class="results">
      {#each pairings as pairing (pairing.number)}
        <label class="field">
          <span>{pairing.table}. {pairing.rivals.map(({ name }) => name).join(" – ")}</span>
          <select
            value={pairing.result ?? ""}
            onchange={({ currentTarget }) => decide(pairing.number, currentTarget)}
          >
            {#each [null, ...resultsOf(view)] as result (result)}
              <option value={result ?? ""}>{outcome(pairing, result)}</option>
            {/each}
          </select>
          <span class="small">{claim(pairing, 0)} {claim(pairing, 1)}</span>
        </label>
      {/each}
    </div>
  {/if}
  {#if !obstacle}
    <Button kind="primary" disabled={event.busy} onclick={pair}>
      {t("event-pair", { round: next })}
    </Button>
  {:else if !view.over && obstacle.code !== "event-all-paired"}
    <p class="muted" role="status">{t(obstacle.code, obstacle.params)}</p>
  {/if}
</section>

{#if open === "invite"}
  <Dialog title={t("event-invite")} {onclose}>
    {#if view.takes_entries}
      <ShareLink
        label={t("event-invitation")}
        help={t("event-invitation-help")}
        hash="#/event/{view.id}/{tools.invitation}"
        qr
      />
      <Check
        label={t("event-open")}
        bind:checked={() => !!view.settings.open, (open) => event.do("PATCH", "", { open })}
      />
    {/if}
    <ShareLink
      label={t("event-watching")}
      help={t("event-watching-help")}
      hash="#/board/{view.id}/{view.watching}"
    />
    {#if onlyHere()}<p class="muted small">{t("page-link-loopback")}</p>{/if}
  </Dialog>
{:else if open === "players"}
  <Entrants {event} {view} entrants={tools.entrants} {onclose} />
{:else if open === "manage"}
  <Dialog title={t("event-manage")} {onclose}>
    <label class="field">
      <span>{t("event-name")}</span>
      <input
        value={view.settings.name}
        maxlength="80"
        onchange={({ currentTarget }) => event.do("PATCH", "", { name: currentTarget.value })}
      />
    </label>
    <div class="row">
      {#each ["csv", "xlsx"] as format (format)}
        <Button class="grow" onclick={() => save(format).catch(report)}>
          {t("event-export", { format })}
        </Button>
      {/each}
    </div>
    <FileButton accept=".csv,.tsv,.txt,.xlsx" onfile={load}>{t("event-import")}</FileButton>
    {#each found as { code, params, file, line, suggestion }, index (index)}
      <p class="small" role="status">
        {#if line}<b>{file}, {t("workshop-at-line", { line: `${line}` })}:</b>{/if}
        {t(code, params)}
        {#if suggestion}<b>{t("workshop-did-you-mean", { suggestion })}</b>{/if}
      </p>
    {/each}
    <p class="muted small">{t("event-import-help")}</p>
    {#if tools.can_unpair}
      <Button onclick={() => event.do("DELETE", `/rounds/${view.round}`).then(onclose)}>
        {t("event-unpair")}
      </Button>
    {/if}
    <Button onclick={() => event.do("PATCH", "", { ended: !ended }).then(onclose)}>
      {t("event-end", { ended })}
    </Button>
    <Button kind="danger" onclick={() => (open = "delete")}>{t("event-delete")}</Button>
  </Dialog>
{:else if open === "delete"}
  <Confirm
    action={t("event-delete")}
    warning={t("event-delete-warning")}
    onconfirm={() => event.ask("", { method: "DELETE" }).then(() => go("#/events"), report)}
    {onclose}
  />
{/if}

<style>
  .row > :global(.tool) {
    flex: auto;
    padding-inline: 0.5em;
  }

  .results {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.5rem 1rem;
  }
</style>
