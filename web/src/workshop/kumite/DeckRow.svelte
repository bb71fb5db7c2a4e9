<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { Catalogue } from "./catalogue";

  interface Props {
    card: Catalogue["cards"][number];
    copies: number;
    most: number;
    fit: number;
    onchange: (copies: number) => void;
    onlook: () => void;
  }

  let { card, copies, most, fit, onchange, onlook }: Props = $props();
  const { name } = $derived(card);
  const facts = $derived([
    card.type_name,
    card.opportunities.map((number) => t("workshop-opportunity", { number })).join(" "),
    card.impact && t("workshop-impact", { impact: card.impact }),
    ...card.keyword_names,
  ]);
</script>

<li class={{ held: copies }}>
  <span class="cost" role="img" aria-label={t("workshop-cost", { cost: card.cost })}>
    {card.cost}
  </span>
  <button type="button" class="grow" onclick={onlook}>
    <b>{name}</b>
    {#if fit}<span class={["small", { good: fit > 0, bad: fit < 0 }]}>
        {t("workshop-fit", { fit: fit + 1 })}
      </span>{/if}
    <span class="muted small line">{facts.filter(Boolean).join(" · ")}</span>
    <span class="small line">{card.text.join(" ")}</span>
  </button>
  <!-- Never disabled, which would drop the keyboard's focus. -->
  <Button
    icon="minus"
    label={t("page-less", { label: name })}
    aria-disabled={!copies}
    onclick={() => copies && onchange(copies - 1)}
  />
  <b class="copies">{copies}</b>
  <Button
    icon="plus"
    label={t("page-more", { label: name })}
    aria-disabled={copies >= most}
    onclick={() => copies < most && onchange(copies + 1)}
  />
</li>

<style>
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.4rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .held {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  li :global([aria-disabled="true"]) {
    opacity: 0.35;
  }

  .cost {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-weight: 700;
  }

  button {
    padding: 0 0.3rem;
    border: 0;
    background: none;
    line-height: 1.3;
    text-align: left;
  }

  .line {
    display: block;
  }

  .good,
  .bad {
    color: var(--good);
    white-space: nowrap;
  }

  .bad {
    color: var(--bad);
  }

  .copies {
    width: 1rem;
    text-align: center;
  }
</style>
