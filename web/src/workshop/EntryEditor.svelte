<!-- The frame of every entry's editor. The id `+` is a new entry, perhaps a copy `from` another. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { isBlank } from "$src/abilities/words";
  import type { Schemas } from "$src/api/types";
  import { local, t } from "$src/lib/language.svelte";
  import { notify, refuse, report } from "$src/lib/overlay.svelte";
  import { go } from "$src/lib/router.svelte";
  import { startMatch } from "$src/lobby/seatTokens.svelte";
  import { providePictures } from "$src/packs/pictures";
  import { Button, Dialog } from "$src/ui";
  import { ask, type Entry as SavedEntry, type PackDocument } from "./api";
  import { useEditor } from "./editor.svelte";
  import { Draft } from "./draft.svelte";
  import { nameOf, originOf, tabOf, type Kind } from "./kinds";
  import PictureField from "./PictureField.svelte";
  import Removal from "./Removal.svelte";
  import SaveBar from "./SaveBar.svelte";
  import Similar from "./Similar.svelte";
  import { clone, filled, unnamed } from "./words";

  /** A pack lists its pictures apart from its entries. */
  type Entry = SavedEntry & { picture?: string | null };

  let props: { kind: Kind; id: string; from: string | null } = $props();
  const { kind, id, from } = untrack(() => props);
  const { section, Form, Preview } = kind;
  const editor = useEditor();
  const tab = tabOf(kind);
  const kindName = nameOf(kind);
  const isNew = id === "+";
  const pictured = editor.today.pictured.includes(section) && kindName === section;

  /** What "save and add another" has kept. From then on, a new entry is no copy. */
  let carried = $state.raw<object>();

  function loaded(source: string): Entry {
    const picture = pictured ? editor.pictures[section]?.[source] : undefined;
    const entry = kind.load?.(source, editor, isNew) ?? clone(editor.entry(section, source)!);
    return { ...entry, picture, ...(isNew && { name: unnamed() }) };
  }

  function saved(): Entry {
    const source = isNew ? (from ?? "") : id;
    if (editor.entry(section, source) && !carried) return loaded(source);
    return isNew ? { ...kind.blank!(editor), ...carried } : draft.value;
  }

  /** A draft with no name yet can still be checked and shown. */
  const named = ({ name }: Entry) => (filled(name).en ? filled(name) : { en: "…", es: "…" });
  const idOf = (value: Entry) => (isNew ? editor.edit().newId(section, named(value)) : id);

  function packWith({ picture, ...value }: Entry) {
    const edit = editor.edit();
    const entry = { ...value, name: named(value) };
    if (entry.abilities) entry.abilities = entry.abilities.filter((each) => !isBlank(each));
    if (kind.store) kind.store(idOf(value), entry, edit);
    else edit.put(section, idOf(value), entry);
    if (pictured) edit.setPicture(section, idOf(value), picture);
    return edit.document;
  }

  const draft: Draft<Entry> = new Draft(editor, `${kindName}/${id}${from ?? ""}`, saved, packWith);
  const title = $derived(
    local(filled(draft.value.name)) || t(`${editor.game}-workshop-new`, { id: kindName }),
  );
  providePictures(() => draft.valid?.pack.document.pictures ?? editor.pictures);
  let removing = $state<"remove" | "drop">();
  let peeking = $state(false);
  let choosing = $state(false);
  let form: HTMLElement;
  let heading: HTMLElement;

  const nameField = () => form.querySelector("input")!;

  async function save(another = false) {
    const { value } = draft;
    const name = local(filled(value.name));
    if (!name) {
      refuse({ code: "workshop-needs-name" });
      nameField().focus();
    } else if (await draft.save()) {
      notify({ code: "workshop-saved-named", params: { name } });
      if (!another) return go(editor.href(tab));
      carried = clone(kind.carry!(value));
      draft.discard();
      arrive();
    }
  }

  async function remove(document: PackDocument) {
    const problems = await editor.commit(document);
    if (!problems.length) {
      draft.discard();
      go(editor.href(tab));
    }
    return problems;
  }

  async function tryIt() {
    const { value } = draft;
    const entry = { section, id: idOf(value) };
    const trial = await ask<Schemas["WorkshopTrial"]>("trial", packWith(value), entry);
    await startMatch(trial.match, "?open=1");
  }

  function arrive() {
    (isNew ? nameField() : heading).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  onMount(arrive);
</script>

{#snippet preview()}
  {#if Preview && draft.valid}
    {const { pack, value } = $derived(draft.valid)}
    <Preview {section} id={idOf(value)} {pack} />
  {/if}
  {#if editor.today.tried.includes(section) && draft.valid}
    <Button icon="play" disabled={draft.problems.length > 0} onclick={() => tryIt().catch(report)}>
      {t("workshop-try")}
    </Button>
    <p class="muted small">{t("workshop-try-help")}</p>
  {/if}
{/snippet}

<header class="row">
  <Button
    kind="quiet"
    icon="back"
    href={editor.href(tab)}
    label={t(`${editor.game}-workshop-tab`, { id: tab })}
  />
  <h1 class="grow" tabindex="-1" bind:this={heading}>{title}</h1>
  {#if !isNew && kind.blank}
    {const origin = $derived(originOf(kind, id, editor))}
    <div class="row">
      <Button small icon="copy" href="{editor.href(kindName, '+')}?from={id}">
        {t("workshop-duplicate")}
      </Button>
      {#if origin === "changed"}
        <Button small icon="undo" onclick={() => (removing = "drop")}>
          {t("workshop-restore")}
        </Button>
      {/if}
      <Button small icon="trash" onclick={() => (removing = "remove")}>
        {origin === "own" ? t("workshop-delete") : t("workshop-leave-out")}
      </Button>
    </div>
  {:else if isNew && editor.entries(section).length}
    <Button small icon="copy" onclick={() => (choosing = true)}>{t("workshop-similar")}</Button>
  {/if}
</header>

<div class={["editor", { split: Preview }]}>
  <div class="stack" bind:this={form}>
    <Form bind:value={draft.value} />{#if pictured}<div class="panel">
        <PictureField
          hash={draft.value.picture}
          onchange={(hash) => (draft.value.picture = hash)}
        />
      </div>{/if}
  </div>
  {#if Preview}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <aside
      class={["stack", { stale: draft.problems.length }]}
      tabindex="0"
      aria-label={t("workshop-preview")}
    >
      {@render preview()}
    </aside>
  {/if}
</div>

<SaveBar
  {draft}
  open="{section}.{idOf(draft.value)}"
  status={kind.status?.(draft.value, editor)}
  unwritten={draft.value.abilities?.every(isBlank)
    ? `${section}.${idOf(draft.value)}.abilities`
    : undefined}
  onsave={save}
  another={isNew && !!kind.carry}
>
  {#if Preview}
    <span class="peek">
      <Button icon="eye" label={t("workshop-preview")} onclick={() => (peeking = true)} />
    </span>
  {/if}
</SaveBar>

{#if peeking}
  <Dialog title={t("workshop-preview")} onclose={() => (peeking = false)}>
    {@render preview()}
  </Dialog>
{/if}
{#if choosing}
  <Similar
    {kind}
    onpick={(source) => (draft.value = { ...loaded(source), name: draft.value.name })}
    onclose={() => (choosing = false)}
  />
{/if}
{#if removing}
  <Removal {kind} {id} how={removing} commit={remove} onclose={() => (removing = undefined)} />
{/if}

<style>
  h1 {
    flex-basis: 14rem;
  }

  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    align-items: start;
  }

  .stale {
    filter: grayscale(1);
  }

  @media (min-width: 52rem) {
    .split {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }

    aside {
      position: sticky;
      top: 1rem;
      max-height: calc(100vh - 6.5rem);
      padding-bottom: 1rem;
      overflow-y: auto;
    }

    .peek {
      display: none;
    }
  }
</style>
