<script lang="ts">
  import { has, number, t } from "$src/lib/language.svelte";
  import { notify } from "$src/lib/overlay.svelte";
  import { Button, Segmented, Stepper } from "$src/ui";
  import { useEditor } from "./editor.svelte";
  import { Draft } from "./draft.svelte";
  import Picks from "./fields/Picks.svelte";
  import SaveBar from "./SaveBar.svelte";
  import { same } from "./words";

  type Rules = Record<string, unknown>;

  let { lists = "" }: { lists?: string } = $props();
  const editor = useEditor();
  const usual = $derived(editor.house.rules);

  function packWith(values: Rules) {
    const edit = editor.edit();
    // An old draft may hold a value that the game no longer has.
    for (const key of Object.keys(usual)) {
      const value = values[key];
      // A value that the pack has fixed stays fixed until it is edited.
      if (same(value, editor.pack.data.rules[key])) continue;
      if (same(value, usual[key])) edit.drop("rules", key);
      else edit.put("rules", key, value);
    }
    return edit.document;
  }

  const draft = new Draft(editor, "rules", () => editor.pack.data.rules, packWith);

  function worded(value: unknown): string {
    if (Array.isArray(value)) return value.map((id) => editor.nameOf(lists, id)).join(", ");
    if (typeof value === "number") return number(value, 3);
    if (typeof value === "boolean") return t("workshop-term-switch", { id: value });
    return has(`${editor.game}-term-rule`) ? editor.words.term("rule", `${value}`) : `${value}`;
  }

  async function save() {
    if (await draft.save()) notify({ code: "workshop-saved" });
  }
</script>

<p class="muted">{t("workshop-about-rules")}</p>

<ul class="plain">
  {#each Object.keys(usual) as key (key)}
    {const node = $derived(editor.node(`rules.${key}`))}
    {const label = $derived(t(`${editor.game}-rule-${key}`))}
    {const changed = $derived(!same(draft.value[key], usual[key]))}
    <li class={["stack", { changed }]}>
      {#if node.type === "boolean"}
        <label class="line">
          <b class="grow">{label}</b>
          <input type="checkbox" bind:checked={draft.value[key] as boolean} />
        </label>
      {:else if node.type === "integer"}
        <Stepper
          {label}
          min={node.minimum!}
          max={node.maximum!}
          bind:value={draft.value[key] as number}
        />
      {:else if node.type === "array"}
        <Picks
          {label}
          options={editor.options(lists)}
          most={node.maxItems}
          bind:value={draft.value[key] as string[]}
        />
      {:else if node.enum}
        {const options = $derived(node.enum.map((value) => ({ value, label: worded(value) })))}
        <Segmented {label} {options} bind:value={draft.value[key] as string} />
      {:else}
        <label class="line">
          <b class="grow">{label}</b>
          {#if node.type === "number"}
            <input
              type="number"
              step="0.1"
              min={node.minimum}
              max={node.maximum}
              bind:value={draft.value[key]}
            />
          {:else}
            <input autocapitalize="none" maxlength="3" bind:value={draft.value[key]} />
          {/if}
        </label>
      {/if}
      {#if changed}
        <Button
          small
          kind="quiet"
          icon="undo"
          onclick={() => (draft.value[key] = structuredClone(usual[key]))}
        >
          {t("workshop-usual", { value: worded(usual[key]) })}
        </Button>
      {/if}
    </li>
  {/each}
</ul>

<SaveBar {draft} onsave={save} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    gap: 0.5rem;
  }

  li {
    --gap: 0.25rem;
    align-content: center;
    padding: 0.5rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .changed {
    border-color: var(--gold);
    background: var(--gold-soft);
  }

  .line {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: var(--tap);
  }

  b {
    font-weight: 600;
    line-height: 1.2;
  }

  input:not([type="checkbox"]) {
    width: 5.5rem;
  }
</style>
