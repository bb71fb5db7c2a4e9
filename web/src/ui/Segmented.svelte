<!-- One choice among a few, as radio buttons in a row. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string }[];
    value: T;
    onchange?: (value: T) => void;
    hideLabel?: boolean;
  }

  let { label, options, value = $bindable(), onchange, hideLabel }: Props = $props();
  const name = $props.id();

  function choose(chosen: T) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ "sr-only": hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-height: var(--tap);
    min-width: var(--tap);
    padding: 0 0.7rem;
    border-radius: var(--radius);
    font-size: 0.925rem;
    font-weight: 600;
    text-align: center;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
