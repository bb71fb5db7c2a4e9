<!-- Draws whatever a game describes. See `core/companion/screen.py`. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";

  type Key = Schemas["TableButton"];

  let { blocks, press }: { blocks: Schemas["TableBlock"][]; press: (key: Key) => void } = $props();
</script>

{#snippet keys(list: Key[] = [], across?: number)}
  {#if list.length}
    <div class={["keys", { across, list: across === 1 }]} style:--across={across}>
      {#each list as key, index (index)}
        <Button
          kind={key.strong ? "primary" : "plain"}
          label={key.name && `${key.name} ${key.hint ?? ""}`.trim()}
          aria-pressed={key.on}
          disabled={key.off}
          onclick={() => press(key)}
        >
          {#if key.figure}<strong>{key.figure}</strong>{/if}
          <span>{`${key.label} `}<small>{key.hint}</small></span>
        </Button>
      {/each}
    </div>
  {/if}
{/snippet}

{#each blocks as block, index (index)}
  <div class="block">
    {#if block.title}<b>{block.title}</b>{/if}
    {@render keys(block.head)}
    {#if block.facts}
      <dl>
        {#each block.facts as [name, value] (name)}
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    {#each block.lines ?? [] as line, index (index)}<p>{line}</p>{/each}
    {#each block.checks ?? [] as line (line)}
      <label class="check"><input type="checkbox" />{line}</label>
    {/each}
    {@render keys(block.buttons, block.across ?? 1)}
    {#each block.counters ?? [] as { label = "", value, less, more } (less)}
      {const step = (tap?: string, name = "") => press({ tap, name, on: true })}
      {const [fewer, further] = $derived([t("page-less", { label }), t("page-more", { label })])}
      <div class="counter">
        <span class="grow">{label}</span>
        <Button icon="minus" label={fewer} onclick={() => step(less, fewer)} />
        <b>{value}</b>
        <Button icon="plus" label={further} onclick={() => step(more, further)} />
      </div>
    {/each}
  </div>
{/each}

<style>
  .block {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: 0.875rem;
  }

  .keys,
  .counter {
    display: flex;
    gap: 2px;
  }

  .counter {
    align-items: center;
    text-align: left;
  }

  .counter b {
    width: 2em;
    text-align: center;
  }

  .across {
    display: grid;
    grid-template-columns: repeat(var(--across), 1fr);
    gap: 0;
    font-size: var(--small, 0.8rem);
  }

  .keys :global(.button) {
    min-width: var(--tap);
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  .across :global(.button) {
    border-color: var(--line);
    font-weight: var(--weight, 600);
  }

  /* A switch on a line of its own would pass for a plain button. */
  .list :global([aria-pressed]::before) {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    margin-left: 0.4rem;
    border: 2px solid;
    border-radius: 50%;
    content: "";
  }

  .list :global([aria-pressed="true"]::before) {
    background: currentcolor;
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .list :global(span) {
    flex: 1;
  }

  .check {
    padding-inline: 4px;
  }

  .keys > :global(:first-child) {
    flex: 1;
  }

  strong {
    font-size: 1.75rem;
  }

  small {
    display: block;
  }

  small,
  dt {
    font-size: 0.75rem;
    font-weight: 400;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--fact, 2.6rem), 1fr));
    row-gap: 4px;
    line-height: 1.15;
    text-align: center;
  }

  dd {
    font-size: var(--figure, 1.1rem);
    font-weight: 700;
  }
</style>
