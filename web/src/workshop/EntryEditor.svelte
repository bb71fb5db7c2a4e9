<!-- The frame of every entry's editor. The id `+` is a new entry, perhaps a copy `from` another. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { local, t } from "$src/lib/language.svelte";
  import { notify, refuse, report } from "$src/lib/overlay.svelte";
  import { go } from "$src/lib/router.svelte";
  import { providePictures } from "$src/packs/pictures";
  import { Button, Confirm, Dialog } from "$src/ui";
  import type { Entry as SavedEntry } from "./api";
  import { useEditor } from "./editor.svelte";
  import { Draft } from "./draft.svelte";
  import { nameOf, originOf, tabOf, type Kind } from "./kinds";
  import PictureField from "./PictureField.svelte";
  import SaveBar from "./SaveBar.svelte";
  import { clone, filled } from "./words";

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

  function saved(): Entry {
    const source = isNew ? (from ?? "") : id;
    const entry = editor.entry(section, source);
    if (!entry) return isNew ? kind.blank!(editor) : draft.value;
    const picture = pictured ? editor.pictures[section]?.[source] : undefined;
    const value = { ...(kind.load?.(source, editor, isNew) ?? clone(entry)), picture };
    return isNew ? { ...value, name: { en: "", es: "" } } : value;
  }

  /** A draft with no name yet can still be checked and shown. */
  const named = ({ name }: Entry) => (filled(name).en ? filled(name) : { en: "…", es: "…" });
  const idOf = (value: Entry) => (isNew ? editor.edit().newId(section, named(value)) : id);

  function packWith({ picture, ...value }: Entry) {
    const edit = editor.edit();
    const entry = { ...value, name: named(value) };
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
  let form: HTMLElement;

  async function save() {
    if (!filled(draft.value.name).en) {
      refuse({ code: "workshop-needs-name" });
      form.querySelector("input")?.focus();
    } else if (await draft.save()) {
      notify({ code: "workshop-saved" });
      go(editor.href(tab));
    }
  }

  async function remove(how: "remove" | "drop") {
    const edit = editor.edit()[how](section, id);
    kind.alongWith?.(id, edit, how);
    if (await draft.save(edit.document)) go(editor.href(tab));
  }

  function arrive(heading: HTMLElement) {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

{#snippet preview()}
  {#if Preview && draft.valid}
    {const { pack, value } = $derived(draft.valid)}
    <Preview {section} id={idOf(value)} {pack} />
  {/if}
{/snippet}

<header class="row">
  <Button
    kind="quiet"
    icon="back"
    href={editor.href(tab)}
    label={t(`${editor.game}-workshop-tab`, { id: tab })}
  />
  <h1 class="grow" tabindex="-1" {@attach arrive}>{title}</h1>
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
  onsave={save}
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
{#if removing}
  {const how = $derived(removing)}
  {const leaving = $derived(editor.isHouse(section, id) ? "leave-out" : "delete")}
  {const action = $derived(how === "drop" ? "restore" : leaving)}
  <Confirm
    action={t(`workshop-${action}`)}
    warning={t("workshop-remove-warning", { action, name: title })}
    onconfirm={() => remove(how).catch(report)}
    onclose={() => (removing = undefined)}
  />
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
