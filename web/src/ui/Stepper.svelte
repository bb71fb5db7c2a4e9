<!-- A whole number within bounds, for a thumb or a keyboard. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Button from "./Button.svelte";

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange?: (value: number) => void;
  }

  let { label, value = $bindable(), min, max, onchange }: Props = $props();
  const id = $props.id();

  function set(next: number) {
    if (Number.isNaN(next)) return;
    value = Math.min(max, Math.max(min, Math.round(next)));
    onchange?.(value);
  }

  function typed({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    set(input.valueAsNumber);
    input.valueAsNumber = value;
  }
</script>

<div class="stepper">
  <label for={id} class="grow">{label}</label>
  <Button
    icon="minus"
    label={t("page-less", { label })}
    tabindex={-1}
    disabled={value <= min}
    onclick={() => set(value - 1)}
  />
  <input {id} type="number" {min} {max} {value} onchange={typed} />
  <Button
    icon="plus"
    label={t("page-more", { label })}
    tabindex={-1}
    disabled={value >= max}
    onclick={() => set(value + 1)}
  />
</div>

<style>
  .stepper {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  label {
    font-weight: 600;
    line-height: 1.2;
  }

  input {
    width: 3rem;
    padding: 0;
    border-color: transparent;
    background: var(--sunken);
    font-size: 1.15rem;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
