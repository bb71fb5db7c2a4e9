<!-- The adjustments that a player proposes for a text that the players settle themselves. -->
<script lang="ts">
  import type { Named } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { Button, Dialog, Loading } from "$src/ui";
  import Parameter from "./Parameter.svelte";
  import { tableOf, type Phrase } from "./words";

  interface Props {
    game: string;
    text: string;
    targets: Record<string, Named[]>;
    propose: (effects: Phrase[]) => Promise<boolean>;
    onclose: () => void;
  }

  let { game, text, targets, propose, onclose }: Props = $props();
  let effects = $state.raw<Phrase[]>([]);

  async function send() {
    // The panel may be gone by the time that the answer comes.
    const close = onclose;
    if (await propose(effects)) close();
  }
</script>

<Dialog title={t("ability-propose")} {onclose}>
  <p>{text}</p>
  <Loading from={() => tableOf(game)}>
    {#snippet children(table)}
      <Parameter
        param={table.ability.find(({ name }) => name === "do")!}
        label={t("ability-page-adjustment")}
        value={effects}
        scope={{ table, named: (sort) => targets[sort] ?? [], facts: ["proposal"] }}
        set={(next) => (effects = next as Phrase[])}
      />
    {/snippet}
  </Loading>
  {#snippet actions()}
    <Button kind="primary" disabled={!effects.length} onclick={send}>
      {t("ability-page-propose")}
    </Button>
  {/snippet}
</Dialog>
