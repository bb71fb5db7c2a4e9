<!-- Any of a few options, all in view. -->
<script lang="ts" generics="T">
  import type { Option } from "./options";

  interface Props {
    label: string;
    options: Option<T>[];
    value: T[];
    most?: number;
  }

  let { label, options, value = $bindable(), most = Infinity }: Props = $props();

  function toggle(chosen: T) {
    value = options.map((each) => each.value).filter((v) => value.includes(v) !== (v === chosen));
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option (option.value)}
      {const checked = $derived(value.includes(option.value))}
      <label>
        <input
          type="checkbox"
          {checked}
          disabled={!checked && value.length >= most}
          onchange={() => toggle(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.35rem;
  }

  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 40px;
    padding: 0 0.75rem 0 0.6rem;
    border: 1px solid var(--line);
    border-radius: 20px;
    font-size: 0.925rem;
  }

  input {
    width: 1rem;
    height: 1rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
