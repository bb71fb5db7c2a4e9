<script lang="ts">
  import type { Option } from "./options";

  interface Props {
    label: string;
    options: Option[];
    value: string | undefined;
    /** The words for choosing nothing, where that is allowed. */
    none?: string;
    onchange?: (value: string) => void;
  }

  let { label, options, value = $bindable(), none, onchange }: Props = $props();
  const id = $props.id();

  function choose(chosen: string) {
    value = chosen || undefined;
    onchange?.(chosen);
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} bind:value={() => value ?? "", choose}>
    {#if none}<option value="">{none}</option>{/if}
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>
