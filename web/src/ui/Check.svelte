<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked: boolean;
  }

  let { label, help, checked = $bindable() }: Props = $props();
</script>

<label class="check">
  <input type="checkbox" bind:checked />
  <span class="field">
    <span>{label}</span>
    {#if help}<span class="muted small">{help}</span>{/if}
  </span>
</label>
