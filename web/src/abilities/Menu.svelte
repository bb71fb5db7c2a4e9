<!-- One word of a sentence. It is as wide as its choice, over the browser's own list. -->
<script lang="ts">
  import { Icon } from "$src/ui";
  import type { Option } from "./options";

  interface Props {
    label: string;
    options: Option[];
    value?: string;
    /** Shown while nothing is chosen. */
    empty?: string;
    /** Whether nothing is a choice too. */
    optional?: boolean;
    invalid?: boolean;
    onpick: (value: string) => void;
  }

  let { label, options, value = "", empty, optional, invalid, onpick }: Props = $props();
  const chosen = $derived(options.find((option) => option.value === value));
  const groups = $derived([...new Set(options.map(({ group }) => group))]);

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onpick(select.value);
    select.value = value;
  }
</script>

{#snippet items(group?: string)}
  {#each options.filter((option) => option.group === group) as { value, label, hint } (value)}
    <option {value}>{hint ? `${label} — ${hint}` : label}</option>
  {/each}
{/snippet}

<span class={["menu", { chosen, invalid }]}>
  <span aria-hidden="true">{chosen?.label ?? empty}</span>
  <Icon name="down" size={14} />
  <select aria-label={label} aria-invalid={invalid} {value} onchange={pick}>
    {#if optional || !chosen}<option value="">{empty}</option>{/if}
    {#each groups as group (group)}
      {#if group}
        <optgroup label={group}>{@render items(group)}</optgroup>
      {:else}
        {@render items()}
      {/if}
    {/each}
  </select>
</span>

<style>
  .menu {
    position: relative;
    display: inline-flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 40px;
    padding: 0.15rem 0.45rem 0.15rem 0.65rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    color: var(--muted);
    line-height: 1.15;
  }

  .chosen {
    border-style: solid;
    background: var(--surface);
    color: var(--ink);
    font-weight: 600;
  }

  .invalid {
    border-color: var(--bad);
    background: var(--bad-soft);
    text-decoration: line-through;
  }

  .menu:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    color: var(--ink);
    font-weight: 400;
    opacity: 0;
    cursor: pointer;
  }
</style>
