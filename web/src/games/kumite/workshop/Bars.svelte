<!-- A few counts as columns. -->
<script lang="ts">
  let { title, bars }: { title: string; bars: { label: string; count: number }[] } = $props();
  const tallest = $derived(Math.max(1, ...bars.map(({ count }) => count)));
</script>

<figure>
  <figcaption class="small">{title}</figcaption>
  <dl>
    {#each bars as { label, count } (label)}
      <div>
        <dt>{label}</dt>
        <dd>{count}<span style:height="{(count / tallest) * 2.6}rem"></span></dd>
      </div>
    {/each}
  </dl>
</figure>

<style>
  figcaption {
    font-weight: 600;
  }

  dl {
    display: flex;
    gap: 3px;
    height: 5.2rem;
    font-size: 0.8rem;
    text-align: center;
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    white-space: nowrap;
  }

  dt {
    border-top: 1px solid var(--line-strong);
    color: var(--muted);
  }

  dd {
    font-weight: 700;
  }

  span {
    display: block;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
    transition: height 0.15s;
  }
</style>
