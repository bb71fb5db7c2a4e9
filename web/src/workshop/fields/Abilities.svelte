<!-- What an entry does: its abilities, each built from menus and worded as it changes. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import AbilityForm from "$src/abilities/AbilityForm.svelte";
  import { printedText, tableOf } from "$src/abilities/words";
  import type { Ability, Phrase, Scope, Table } from "$src/abilities/words";
  import { api } from "$src/api/client";
  import { language, t } from "$src/lib/language.svelte";
  import { Button, Loading } from "$src/ui";
  import { useEditor } from "../editor.svelte";
  import { clone } from "../words";

  interface Props {
    section: string;
    value: Ability[];
    /** The trigger that a new ability starts with. Without one, it is always on. */
    usual?: string;
    title?: string;
    /** Fields that belong with the abilities. */
    children?: Snippet;
  }

  let { section, value = $bindable(), usual, title, children: fields }: Props = $props();
  const editor = useEditor();
  const TYPING_PAUSE = 100;

  const { facts = [], never } = $derived(editor.node(`${section}.*.abilities`));
  const isCard = $derived(facts.includes("card"));
  const requirement = $derived(value.find(({ when }) => when?.word === "to_play"));
  let texts = $state.raw<string[]>([]);
  let list: HTMLElement;

  const named = (sort: string) =>
    editor.options(sort).map(({ value, label }) => ({ id: value, name: label }));

  /** The names of the entries that the abilities refer to. */
  function names(text: string) {
    const sections = Object.keys(editor.house).filter((each) => each !== "rules");
    const used = sections.flatMap(named).filter(({ id }) => text.includes(`:"${id}"`));
    return Object.fromEntries(used.map(({ id, name }) => [id, name]));
  }

  $effect(() => {
    const abilities = clone(value);
    const body = {
      section,
      abilities,
      language: language.current,
      names: names(JSON.stringify(abilities)),
    };
    let current = true;
    const ask = async () => {
      // If the server is out of reach, the check of the whole draft says so.
      const found = await api<string[]>(`/api/abilities/${editor.game}/texts`, { body }).catch(
        () => [],
      );
      if (current) texts = found;
    };
    const timer = abilities.length ? setTimeout(ask, TYPING_PAUSE) : undefined;
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  async function add(word: string | undefined, more = {}) {
    value = [...value, { ...(word && { when: { word } }), ...more }];
    await tick();
    list.lastElementChild?.querySelector<HTMLElement>("textarea, select")?.focus();
    list.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  function addPrinted({ words }: Table) {
    const atWill = Object.keys(words).find((name) => words[name].at_will);
    add(isCard ? "play" : atWill, { do: [{ word: "settled", text: "" }] });
  }

  function remove(at: number) {
    value = value.toSpliced(at, 1);
    texts = texts.toSpliced(at, 1);
    list.parentElement!.querySelector("h2")!.focus();
  }
</script>

<section class="panel stack">
  <h2 tabindex="-1">{title ?? t("ability-page-title")}</h2>
  {@render fields?.()}
  <Loading from={() => tableOf(editor.game)}>
    {#snippet children(table)}
      {const scope: Scope = $derived({ table, named, facts, never })}
      <ol class="plain stack" bind:this={list}>
        {#each value as ability, at (at)}
          {const name = $derived(t("ability-page-numbered", { number: at + 1 }))}
          <li>
            <div class="stack" role="group" aria-label={name}>
              <div class="said">
                <p class={["grow", { muted: !texts[at] }]} aria-live="polite">
                  {(printedText(ability) === undefined && texts[at]) || name}
                </p>
                <Button
                  small
                  kind="quiet"
                  icon="trash"
                  label={t("workshop-remove", { name })}
                  onclick={() => remove(at)}
                />
              </div>
              <AbilityForm
                {ability}
                {scope}
                window={requirement?.when!.on as Phrase}
                set={(next) => (value = value.with(at, next))}
              />
            </div>
          </li>
        {/each}
      </ol>
      {#if value.length < table.most_abilities}
        <div class="row">
          <Button icon="plus" onclick={() => add(usual)}>{t("ability-page-new")}</Button>
          {#if isCard && !requirement}
            <Button icon="plus" onclick={() => add("to_play")}>
              {t("ability-page-new-requirement")}
            </Button>
          {/if}
          <Button icon="edit" onclick={() => addPrinted(table)}>
            {t("ability-page-new-printed")}
          </Button>
        </div>
      {/if}
    {/snippet}
  </Loading>
</section>

<style>
  ol:empty {
    display: none;
  }

  li {
    padding: 0 0.6rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
  }

  li > div {
    --gap: 0.5rem;
  }

  /* The text stays in view while its menus scroll under it. */
  .said {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    margin: 0 -0.6rem;
    padding: 0.3rem 0.2rem 0.3rem 0.6rem;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--gold-soft);
    line-height: 1.3;
  }
</style>
