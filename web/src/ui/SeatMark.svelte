<!-- Home is a circle and away a diamond, so that colour is not what tells them apart. -->
<script lang="ts">
  let { seat, size = 12 }: { seat: number; size?: number } = $props();
</script>

<svg viewBox="0 0 12 12" width={size} height={size} class="seat-{seat}" aria-hidden="true">
  {#if seat === 1}
    <path d="M6 0l6 6-6 6-6-6z" />
  {:else}
    <circle cx="6" cy="6" r={seat ? 1.5 : 5} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: var(--seat);
  }
</style>
