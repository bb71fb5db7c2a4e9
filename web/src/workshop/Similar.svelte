<!-- Finds an entry to start a new one from, by its name or by what it says. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Dialog } from "$src/ui";
  import { useEditor } from "./editor.svelte";
  import { listingOf, type Kind } from "./kinds";
  import { matching } from "./words";

  interface Props {
    kind: Kind;
    onpick: (id: string) => void;
    onclose: () => void;
  }

  let { kind, onpick, onclose }: Props = $props();
  const editor = useEditor();
  const all = $derived(listingOf(kind, editor));
  let search = $state("");
</script>

<Dialog title={t("workshop-similar")} {onclose}>
  <input
    type="search"
    bind:value={search}
    placeholder={t("workshop-search")}
    aria-label={t("workshop-search")}
  />
  <ul class="plain">
    {#each matching(all, search) as { id, name, summary, text } (id)}
      <li>
        <button type="button" onclick={() => (onpick(id), onclose())}>
          <b>{name}</b> <span class="muted small">{summary}</span>
          <br /><span class="small">{text}</span>
        </button>
      </li>
    {:else}
      <li class="muted">{t("workshop-none-found")}</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    min-height: 60dvh;
  }

  button {
    width: 100%;
    padding: 0.5rem 0;
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    text-align: left;
  }
</style>
