<!-- Answers any prompt whose kind begins with `ability-`. -->
<script lang="ts" generics="Move extends { kind: string }">
  import type { Named, Prompt } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import type { Selection } from "$src/stage/selection.svelte";
  import { Button } from "$src/ui";
  import Proposal from "./Proposal.svelte";

  interface Props {
    game: string;
    prompt: Prompt;
    /** The prompt's options, as the rules list them. */
    actions: { kind: string }[];
    selection: Selection<Move>;
    hint?: { kind: string } | null;
    /** What an adjustment may name, by sort: `piece`, `card` and `place`. */
    targets?: Record<string, Named[]>;
    /** For a board that shows the prompt's sentence itself. */
    quiet?: boolean;
  }

  let { game, prompt, actions, selection, hint, targets = {}, quiet }: Props = $props();
  const say = useSay();
  let proposing = $state(false);

  const isLast = ({ kind }: { kind: string }) => kind === "ability-decline";
  const ordered = $derived(actions.toSorted((a, b) => +isLast(a) - +isLast(b)));
  const keyOf = (action: object) => JSON.stringify(Object.entries(action).sort());

  /** The question has already said what the ability does. */
  const wording = (action: { kind: string }) =>
    prompt.kind === "ability-may" && !isLast(action)
      ? t("ability-page-use")
      : say(action.kind, { piece: "", card: "", place: "", ...action });

  const select = (action: Move) =>
    selection.select({ key: keyOf(action), label: t("page-commit"), actions: [action] });

  /** The dialog has shown the proposal, and its own button commits it. */
  function propose(effects: unknown) {
    const action = { kind: "ability-propose", effects } as unknown as Move;
    select(action);
    return selection.commit();
  }
</script>

<div class="stack">
  {#if !quiet}<p>{say(prompt.kind, prompt.params)}</p>{/if}
  <div class="row">
    {#if prompt.kind === "ability-settle"}
      <Button onclick={() => (proposing = true)}>{t("ability-propose")}</Button>
    {/if}
    {#each ordered as action (keyOf(action))}
      <Button
        aria-pressed={selection.key === keyOf(action)}
        hinted={!!hint && keyOf(hint) === keyOf(action)}
        onclick={() => select(action as Move)}
      >
        {wording(action)}
      </Button>
    {/each}
  </div>
</div>

{#if proposing && prompt.kind === "ability-settle"}
  <Proposal
    {game}
    {targets}
    text={say("ability-shown", prompt.params)}
    {propose}
    onclose={() => (proposing = false)}
  />
{/if}

<style>
  .stack {
    --gap: 0.5rem;
  }
</style>
