<!-- Effects or steps, in an order that matters. -->
<script lang="ts" generics="T">
  import { tick, type Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import { useEditor } from "../editor.svelte";

  interface Props {
    /** One item, as the game's messages name it, such as `effect`. */
    what: string;
    items: T[];
    least?: number;
    most?: number;
    blank: () => T;
    children: Snippet<[number]>;
  }

  let { what, items = $bindable(), least = 0, most = Infinity, blank, children }: Props = $props();
  const { game, words } = useEditor();
  let list: HTMLElement;

  /** The focus follows the item, or the keyboard would be left on a button that has gone. */
  async function change(next: T[], focused: number) {
    items = next;
    await tick();
    const item = list.children[Math.min(focused, next.length - 1)] ?? list.parentElement!;
    item.querySelector<HTMLElement>("select, button:enabled:not(.square)")?.focus();
  }

  const swap = (at: number, to: number) =>
    change(items.with(at, items[to]).with(to, items[at]), to);
</script>

<section class="panel stack">
  <h2>{words.label(`${what}s`)}</h2>
  <ol class="plain stack" bind:this={list}>
    {#each items.keys() as index (index)}
      {const name = $derived(t(`${game}-workshop-numbered`, { what, number: index + 1 }))}
      <li>
        <div class="stack" role="group" aria-label={name}>
          <div class="row">
            <b class="grow muted small">{name}</b>
            {#if items.length > 1}
              <Button
                small
                kind="quiet"
                icon="up"
                label={t("workshop-earlier")}
                disabled={!index}
                onclick={() => swap(index, index - 1)}
              />
              <Button
                small
                kind="quiet"
                icon="down"
                label={t("workshop-later")}
                disabled={index === items.length - 1}
                onclick={() => swap(index, index + 1)}
              />
            {/if}
            <Button
              small
              kind="quiet"
              icon="trash"
              label={t("workshop-remove", { name })}
              disabled={items.length <= least}
              onclick={() => change(items.toSpliced(index, 1), index)}
            />
          </div>
          {@render children(index)}
        </div>
      </li>
    {/each}
  </ol>
  <div>
    <Button
      icon="plus"
      disabled={items.length >= most}
      onclick={() => change([...items, blank()], items.length)}
    >
      {t(`${game}-workshop-add-item`, { what })}
    </Button>
  </div>
</section>

<style>
  li {
    padding: 0.25rem 0.75rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
  }

  li > div {
    --gap: 0.4rem;
  }
</style>
