<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button } from "$src/ui";
  import type { Entry, Problem } from "./api";
  import { useBench, type Edit } from "./bench.svelte";
  import { drafts } from "./drafts";
  import { originOf, tabOf, type Kind } from "./kinds";
  import { fieldName } from "./naming";
  import Problems from "./Problems.svelte";
  import { folded } from "./words";

  let { kind }: { kind: Kind } = $props();
  const bench = useBench();

  let search = $state("");
  let problems = $state.raw<Problem[]>([]);
  const { section } = $derived(kind);
  const tab = $derived(tabOf(kind));
  const all = $derived(
    bench.entries(section).map(([id, entry]) => ({
      id,
      name: local(entry.name),
      both: Object.values(entry.name).join(" "),
      summary: kind.summary(entry, bench, id),
      origin: originOf(kind, id, bench),
    })),
  );
  const shown = $derived(
    all
      .filter(({ both, summary }) => folded(`${both} ${summary}`).includes(folded(search.trim())))
      .sort((a, b) => Number(a.origin === "house") - Number(b.origin === "house")),
  );
  const gone = $derived(bench.pack.document.without?.[section] ?? []);
  const leftOut = $derived(gone === "all" ? [] : gone.filter((id) => !bench.entry(section, id)));

  async function change(edit: Edit) {
    problems = (await bench.commit(edit.document).catch(report)) ?? [];
  }

  async function useHouse({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    await change(bench.edit().leaveOut(section, box.checked ? [] : "all"));
    box.checked = gone !== "all";
  }

  function putBack(id: string) {
    const others = leftOut.filter((other) => other !== id);
    return change(bench.edit().leaveOut(section, others));
  }
</script>

<div class="row">
  {#if all.length > 12}
    <input
      class="grow"
      type="search"
      bind:value={search}
      placeholder={t("workshop-search")}
      aria-label={t("workshop-search")}
    />
  {:else}
    <p class="grow muted">{t("workshop-about", { id: tab })}</p>
  {/if}
  {#if kind.blank}
    <Button kind="primary" icon="plus" href={bench.href(tab, "+")}>
      {t("workshop-new", { id: tab })}
    </Button>
  {/if}
</div>

<ul class="plain entries">
  {#each shown as { id, name, summary, origin } (id)}
    <li>
      <a href={bench.href(tab, id)}>
        <span class="row">
          <b class="grow">{name}</b>
          {#if drafts.get(`${bench.id}/${tab}/${id}`)}
            <span class="chip">{t("workshop-unsaved")}</span>
          {/if}
          {#if origin !== "house"}<span class="chip gold">
              {t("workshop-origin", { origin })}
            </span>{/if}
        </span>
        <span class="muted small">{summary}</span>
      </a>
    </li>
  {:else}
    <li class="muted">{t("workshop-none-found")}</li>
  {/each}
</ul>

{#if kind.blank}
  <div class="stack">
    <label class="check">
      <input type="checkbox" checked={gone !== "all"} onchange={useHouse} />
      {t("workshop-use-house")}
    </label>
    {#if leftOut.length}
      <div class="row">
        <span class="muted">{t("workshop-put-back")}</span>
        {#each leftOut as id (id)}
          <Button small icon="undo" onclick={() => putBack(id)}>
            {local((bench.house[section][id] as Entry).name)}
          </Button>
        {/each}
      </div>
    {/if}
    <Problems {problems} naming={(field) => fieldName(bench, field)} />
    <Problems problems={bench.pack.notes} notes />
  </div>
{/if}

<style>
  p {
    flex-basis: 16rem;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5rem), 1fr));
    gap: 0.5rem;
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
</style>
