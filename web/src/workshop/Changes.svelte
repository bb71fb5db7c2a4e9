<!-- What an import would do, entry by entry. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "./editor.svelte";

  let { changes }: { changes: Schemas["Difference"][] } = $props();
  const { term } = useEditor().words;
  const OPEN_UP_TO = 20;
</script>

{#each new Set(changes.map(({ section }) => section)) as section (section)}
  {const own = $derived(changes.filter((change) => change.section === section))}
  {const count = (kind: string) => own.filter((change) => change.kind === kind).length}
  <details open={own.length <= OPEN_UP_TO}>
    <summary>
      {t("workshop-section-changes", {
        section: term("section", section),
        added: count("added"),
        changed: count("changed"),
        removed: count("removed"),
      })}
    </summary>
    <ul class="plain">
      {#each own as { id, name, kind, details } (id)}
        <li>
          <span class="chip">{t("workshop-change", { kind })}</span>
          <b>{name}</b>
          {#each details ?? [] as { label, before, after } (label)}
            <p class="small">{label}: <span class="muted">{before}</span> → {after}</p>
          {/each}
        </li>
      {/each}
    </ul>
  </details>
{:else}
  <p role="status">{t("workshop-no-changes")}</p>
{/each}

<style>
  summary,
  li {
    padding: 0.3rem 0;
  }
</style>
