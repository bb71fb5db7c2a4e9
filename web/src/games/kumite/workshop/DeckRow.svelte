<script lang="ts">
  import ZoneDiagram from "../art/ZoneDiagram.svelte";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { CardEntry } from "../types";

  interface Props {
    card: CardEntry;
    copies: number;
    most: number;
    fit: number;
    onchange: (copies: number) => void;
    onlook: () => void;
  }

  let { card, copies, most, fit, onchange, onlook }: Props = $props();
  const { name } = $derived(card);
  const facts = $derived([
    t("kumite-print-cost", { cost: card.cost }),
    card.type_name,
    card.opportunities.map((number) => t("kumite-workshop-opportunity", { number })).join(" "),
    card.impact && t("kumite-workshop-impact", { impact: card.impact }),
    ...card.keyword_names,
  ]);
</script>

<li class={{ held: copies }}>
  <span class="zone">
    {#if card.zone.length}<ZoneDiagram zone={card.zone} />{/if}
  </span>
  <button type="button" class="grow" onclick={onlook}>
    <b>{name}</b>
    {#if fit}<span class={["small", fit > 0 ? "good" : "bad"]}>
        {t("kumite-workshop-fit", { fit: fit + 1 })}
      </span>{/if}
    <span class="muted small line">{facts.filter(Boolean).join(" · ")}</span>
    <span class="small line">{card.text.join(" ")}</span>
  </button>
  <!-- Never disabled, which would drop the keyboard's focus. -->
  <Button
    small
    icon="minus"
    label={t("page-less", { label: name })}
    aria-disabled={!copies}
    onclick={() => copies && onchange(copies - 1)}
  />
  <b class="copies">{copies}</b>
  <Button
    small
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

  .zone {
    flex: none;
    width: 2.75rem;
    height: 2.75rem;
    padding: 2px;
    border-radius: 6px;
    background: #26232c;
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
