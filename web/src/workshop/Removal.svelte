<!-- Asks before an entry is deleted, left out or restored, and mends the entries that use it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { list, local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, Dialog } from "$src/ui";
  import type { PackDocument, Problem } from "./api";
  import { useEditor } from "./editor.svelte";
  import Select from "./fields/Select.svelte";
  import { listingOf, type Kind } from "./kinds";
  import { fieldName } from "./naming";
  import Problems from "./Problems.svelte";
  import { release, usersOf } from "./users";

  interface Props {
    kind: Kind;
    id: string;
    how: "remove" | "drop";
    /** Stores the pack, or says why it cannot. */
    commit: (document: PackDocument) => Promise<Problem[]>;
    onclose: () => void;
  }

  let props: Props = $props();
  const { kind, id, how, commit, onclose } = untrack(() => ({ ...props }));
  const { section } = kind;
  const editor = useEditor();

  const name = local(editor.entry(section, id)!.name);
  const action = how === "drop" ? "restore" : editor.isHouse(section, id) ? "leave-out" : "delete";
  const users = how === "drop" ? [] : usersOf(kind, id, editor);
  const decks = users.filter(({ held }) => !Array.isArray(held));
  const all = listingOf(kind, editor);
  // One that none of the decks holds can never pass the limit on copies.
  const others = all.filter((each) => decks.every(({ held }) => !(held as never)[each.id]));
  const { summary } = all.find((each) => each.id === id)!;

  let instead = $state((others.find((each) => each.summary === summary) ?? others[0])?.id);
  let problems = $state.raw<Problem[]>([]);

  async function confirm() {
    const edit = editor.edit();
    for (const user of users) release(user, id, instead, edit);
    edit[how](section, id);
    kind.alongWith?.(id, edit, how);
    problems = await commit(edit.document);
  }
</script>

<Dialog title={t(`workshop-${action}`)} {onclose}>
  <p>{t("workshop-remove-warning", { action, name })}</p>
  {#if users.length}
    {const names = list(users.map(({ path }) => fieldName(editor, path)))}
    <p>{t(decks.length ? "workshop-in-decks" : "workshop-in-lists", { names })}</p>
  {/if}
  {#if decks.length}
    <Select
      label={t("workshop-instead")}
      options={others.map(({ id, name, summary }) => ({
        value: id,
        label: `${name} (${summary})`,
      }))}
      bind:value={instead}
    />
  {/if}
  {#if problems.length}<b>{t("workshop-still-needed", { name })}</b>{/if}
  <Problems {problems} naming={(field) => fieldName(editor, field)} />
  {#snippet actions()}
    <Button onclick={onclose}>{t("page-cancel")}</Button>
    <Button kind="danger" onclick={() => confirm().catch(report)}>{t(`workshop-${action}`)}</Button>
  {/snippet}
</Dialog>
