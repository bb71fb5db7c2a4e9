<!-- A few out of many options: those chosen, and a list to add another from. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { Option } from "./options";

  interface Props {
    label: string;
    options: Option[];
    value: string[];
    most?: number;
  }

  let { label, options, value = $bindable(), most = Infinity }: Props = $props();
  let select: HTMLSelectElement;

  function add() {
    if (select.value) value = [...value, select.value];
    select.value = "";
  }

  function remove(id: string) {
    value = value.filter((other) => other !== id);
    select.focus();
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each new Set(value) as id (id)}
      {const name = $derived(options.find((option) => option.value === id)?.label ?? id)}
      <Button
        small
        icon="close"
        aria-label={t("workshop-remove", { name })}
        onclick={() => remove(id)}
      >
        {name}
      </Button>
    {/each}
    <select bind:this={select} aria-label={t("workshop-add-to", { name: label })} onchange={add}>
      <option value="">{t("workshop-add")}</option>
      {#each options.filter((option) => !value.includes(option.value)) as option (option.value)}
        <option value={option.value} disabled={value.length >= most}>{option.label}</option>
      {/each}
    </select>
  </div>
</fieldset>

<style>
  select {
    width: 8rem;
  }
</style>
