<!-- The value of one parameter, with menus for its own parameters in turn. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import Menu from "./Menu.svelte";
  import { NAMED, numbers, wordOptions, wordsOf } from "./options";
  import { inside, SIGNS, start, withValue } from "./words";
  import type { Param, Phrase, Scope, Value } from "./words";

  interface Props {
    param: Param;
    value: Value;
    scope: Scope;
    label?: string;
    /** Shown while there is no value. */
    empty?: string;
    set: (value: Value) => void;
  }

  let { param, value: given, scope, label = param.label, empty, set }: Props = $props();
  const { kind } = $derived(param);
  const { words } = $derived(scope.table);
  const value = $derived(given ?? param.default ?? undefined);
  const phrase = $derived(typeof value === "object" ? (value as Phrase) : undefined);
  const menu = $derived({
    label,
    optional: !param.required && param.default === null,
    empty: empty ?? t("ability-page-empty", { kind: param.required ? "required" : kind }),
  });

  /** A comparison is shown as its quantity, then its sign, and then what it is compared with. */
  const compared = $derived(
    phrase && SIGNS[phrase.word] && typeof phrase.left === "object"
      ? (phrase.left as Phrase)
      : undefined,
  );

  function pick(name: string) {
    if (!name) set(undefined);
    else if (name === "#") set(1);
    else if (name[0] === NAMED) set({ word: "named", id: name.slice(1) });
    else if (kind === "condition" && words[name].kind === "quantity") {
      set({ ...(compared ? phrase! : { word: "at_least", right: 1 }), left: start(name, scope) });
    } else set(start(name, scope, phrase));
  }

  function pickAmount(chosen: string) {
    if (chosen === "per") set({ ...start("per", scope), each: (value as number) ?? 1 });
    else if (chosen === "fixed") set(phrase!.each);
    else set(phrase ? { ...phrase, each: +chosen } : chosen ? +chosen : undefined);
  }
</script>

{#snippet parameters(of: Phrase, change: (phrase: Phrase) => void, but = "")}
  {#each words[of.word].params as inner (of.word + inner.name)}
    {#if inner.name !== but && !(scope.always && inner.name === "for")}
      {const isBlock = $derived(
        inner.many || ["condition", "trigger", "text"].includes(inner.kind),
      )}
      <div class={isBlock ? "block" : "part"}>
        {#if inner.kind !== "switch" && !(["of", "among"].includes(inner.name) && !but)}
          <span class="muted small" aria-hidden="true">
            {but && inner.name === "of" ? words.per.label : inner.label}
          </span>
        {/if}
        <!-- svelte-ignore svelte_self_deprecated (importing itself would be a circle) -->
        <svelte:self
          param={inner}
          value={of[inner.name]}
          scope={inside(scope, of, inner)}
          label="{words[of.word].label}: {inner.label}"
          set={(next: Value) => change(withValue(of, inner, next))}
        />
      </div>
    {/if}
  {/each}
{/snippet}

{#if param.many}
  {const items = $derived((value ?? []) as Phrase[])}
  {const one = $derived({ ...param, many: false, required: true })}
  <div class="stack grow">
    {#each items
      .slice(0, param.high)
      .concat(items.length < param.high ? [null!] : []) as item, at (at)}
      <div class="item">
        <div class="part grow">
          <!-- svelte-ignore svelte_self_deprecated (importing itself would be a circle) -->
          <svelte:self
            param={one}
            value={item}
            {scope}
            label="{label} {at + 1}"
            empty={t("ability-page-add", { kind })}
            set={(next: Value) => set(items.toSpliced(at, 1, next as Phrase))}
          />
        </div>
        {#if item}
          <div class="tools">
            <Button
              small
              kind="quiet"
              icon="close"
              label={t("workshop-remove", { name: `${label} ${at + 1}` })}
              onclick={() => set(items.toSpliced(at, 1))}
            />
            {#if at && kind === "effect"}
              <Button
                small
                kind="quiet"
                icon="up"
                label={t("workshop-earlier")}
                onclick={() => set(items.toSpliced(at - 1, 2, item, items[at - 1]))}
              />
            {/if}
          </div>
        {/if}
      </div>
    {/each}
  </div>
{:else if kind === "switch"}
  <label class="check">
    <input type="checkbox" checked={!!value} onchange={() => set(!value)} />
    {empty ?? param.label}
  </label>
{:else if kind === "text"}
  <textarea aria-label={label} rows="3" maxlength="600" bind:value={() => value ?? "", set}
  ></textarea>
{:else if kind === "term" || kind === "id"}
  {const options = $derived(
    kind === "id"
      ? scope.named(param.sort).map(({ id, name }) => ({ value: id, label: name }))
      : Object.entries(param.terms).map(([value, label]) => ({ value, label })),
  )}
  <Menu {...menu} {options} value={value as string} onpick={(id) => set(id || undefined)} />
{:else if kind === "number" || kind === "amount"}
  {const counting = $derived(
    phrase
      ? { value: "fixed", label: t("ability-page-fixed") }
      : { value: "per", label: `${words.per.label}…` },
  )}
  <Menu
    {...menu}
    options={[...numbers(param), ...(kind === "amount" ? [counting] : [])]}
    value={`${phrase?.each ?? value ?? ""}`}
    onpick={pickAmount}
  />
  {#if phrase}{@render parameters(phrase, set, "each")}{/if}
{:else}
  {const head = $derived(compared ?? phrase)}
  {const names = $derived(wordsOf(param, scope))}
  {const isNamed = $derived(head?.word === "named")}
  {const isStray = $derived(!!head && !isNamed && !names.includes(head.word))}
  {const isNumber = $derived(typeof value === "number")}
  <Menu
    {...menu}
    options={[
      ...(kind === "quantity" ? [{ value: "#", label: t("ability-page-a-number") }] : []),
      ...wordOptions(isStray ? [...names, head!.word] : names, param, scope),
    ]}
    value={isNumber ? "#" : isNamed ? NAMED + head!.id : head?.word}
    invalid={isStray && !SIGNS[head!.word]}
    onpick={pick}
  />
  {#if isNumber}
    <input
      type="number"
      aria-label={t("ability-page-number", { label })}
      min={param.low}
      max={param.high}
      bind:value={() => value, (next) => next !== null && set(next)}
    />
  {:else if compared}
    {const right = $derived(words.less.params[1])}
    {@render parameters(compared, (left) => set({ ...phrase!, left }))}
    <div class="part">
      <Menu
        label={t("ability-page-comparison")}
        options={Object.keys(SIGNS).map((value) => ({ value, label: words[value].label }))}
        value={phrase!.word}
        onpick={(word) => set({ ...phrase, word })}
      />
      <!-- svelte-ignore svelte_self_deprecated (importing itself would be a circle) -->
      <svelte:self
        param={right}
        value={phrase!.right}
        scope={inside(scope, phrase!, right)}
        set={(next: Value) => set({ ...phrase!, right: next })}
      />
    </div>
  {:else if phrase && !isNamed}
    {@render parameters(phrase, set)}
  {/if}
{/if}

<style>
  .part,
  .block {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.4rem;
    align-items: center;
    min-width: 0;
  }

  .block {
    width: 100%;
    padding-left: 0.6rem;
    border-left: 3px solid var(--line);
  }

  .block > span,
  textarea {
    width: 100%;
  }

  .stack {
    --gap: 0.5rem;
  }

  .item {
    display: flex;
    align-items: start;
  }

  .item + .item:has(.tools) {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .tools {
    display: grid;
  }

  [type="number"] {
    width: 4.5rem;
    min-height: 40px;
  }
</style>
