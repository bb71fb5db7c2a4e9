<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button } from "$src/ui";
  import type { Entry, Problem } from "./api";
  import { useEditor, type Edit } from "./editor.svelte";
  import { drafts } from "./drafts";
  import { listingOf, nameOf, type Kind } from "./kinds";
  import { fieldName } from "./naming";
  import Problems from "./Problems.svelte";
  import { matching } from "./words";

  let { kind }: { kind: Kind } = $props();
  const editor = useEditor();

  let search = $state("");
  let problems = $state.raw<Problem[]>([]);
  const { section } = $derived(kind);
  const kindName = $derived(nameOf(kind));
  const all = $derived(listingOf(kind, editor));
  const shown = $derived(matching(all, search));
  const gone = $derived(editor.pack.document.without?.[section] ?? []);
  const leftOut = $derived(gone === "all" ? [] : gone.filter((id) => !editor.entry(section, id)));

  async function change(edit: Edit) {
    problems = (await editor.commit(edit.document).catch(report)) ?? [];
  }

  async function useHouse({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    await change(editor.edit().leaveOut(section, box.checked ? [] : "all"));
    box.checked = gone !== "all";
  }

  function putBack(id: string) {
    const others = leftOut.filter((other) => other !== id);
    return change(editor.edit().leaveOut(section, others));
  }
</script>

{#if kind.under}<h2>{t(`${editor.game}-workshop-tab`, { id: kindName })}</h2>{/if}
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
    <p class="grow muted">{t(`${editor.game}-workshop-about`, { id: kindName })}</p>
  {/if}
  {#if kind.blank}
    <Button kind="primary" icon="plus" href={editor.href(kindName, "+")}>
      {t(`${editor.game}-workshop-new`, { id: kindName })}
    </Button>
  {/if}
</div>

<ul class="plain entries">
  {#each shown as { id, name, summary, text, origin } (id)}
    <li>
      <a href={editor.href(kindName, id)}>
        <span class="row">
          <b class="grow">{name}</b>
          {#if drafts.get(`${editor.id}/${kindName}/${id}`)}
            <span class="chip">{t("workshop-unsaved")}</span>
          {/if}
          {#if origin !== "house"}<span class="chip gold">
              {t("workshop-origin", { origin })}
            </span>{/if}
        </span>
        <span class="muted small">{summary}</span>
        <span class="small">{text}</span>
      </a>
    </li>
  {:else}
    {#if search}<li class="muted">{t("workshop-none-found")}</li>{/if}
  {/each}
</ul>

{#if kind.blank && Object.keys(editor.house[section]).length}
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
            {local((editor.house[section][id] as Entry).name)}
          </Button>
        {/each}
      </div>
    {/if}
    <Problems {problems} naming={(field) => fieldName(editor, field)} />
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
