<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { refuse, report } from "$src/lib/overlay.svelte";
  import type { Pack } from "$src/lib/packs.svelte";
  import { route } from "$src/lib/router.svelte";
  import { providePictures } from "$src/packs/pictures";
  import { Button } from "$src/ui";
  import Conflicts from "./Conflicts.svelte";
  import { provideEditor, type PackEditor } from "./editor.svelte";
  import EntryEditor from "./EntryEditor.svelte";
  import EntryList from "./EntryList.svelte";
  import Files from "./Files.svelte";
  import History from "./History.svelte";
  import { nameOf, tabOf, type Workshop } from "./kinds";
  import NameDialog from "./NameDialog.svelte";
  import PackActions from "./PackActions.svelte";
  import PictureList from "./PictureList.svelte";
  import Printing from "./Printing.svelte";
  import Problems from "./Problems.svelte";
  import RulesEditor from "./RulesEditor.svelte";

  let { editor, workshop, stored }: { editor: PackEditor; workshop: Workshop; stored: Pack } =
    $props();
  provideEditor(untrack(() => editor));
  providePictures(() => editor.pictures);

  const COMMON_TABS = ["rules", "pictures", "files", "print", "history"];
  const tabs = $derived([...new Set(workshop.kinds.map(tabOf)), ...COMMON_TABS]);
  const kind = $derived(workshop.kinds.find((each) => nameOf(each) === route.parts[2]));
  const tab = $derived(
    kind ? tabOf(kind) : (tabs.find((each) => each === route.parts[2]) ?? tabs[0]),
  );
  const id = $derived(route.parts[3]);
  const from = $derived(route.param("from"));
  const name = $derived(editor.pack.document.name);
  let renaming = $state(false);

  // Back from a long editor, the list would open wherever that had been scrolled to.
  $effect(() => {
    if (!id) scrollTo(0, 0);
  });

  async function rename(name: string) {
    const [problem] = await editor.commit({ ...editor.pack.document, name });
    if (problem) refuse(problem);
  }

  function reveal(link: HTMLElement) {
    const strip = link.parentElement!;
    if (link.dataset.tab === tab) strip.scrollLeft = link.offsetLeft - strip.clientWidth / 3;
  }
</script>

{#if kind && id && (id === "+" ? kind.blank : editor.entry(kind.section, id))}
  {#key `${nameOf(kind)}/${id}/${from}`}<EntryEditor {kind} {id} {from} />{/key}
{:else}
  <header class="row">
    <Button kind="quiet" icon="back" href="#/workshop" label={t("workshop-all-packs")} />
    <h1>{name}</h1>
    <Button
      kind="quiet"
      icon="edit"
      label={t("workshop-rename")}
      onclick={() => (renaming = true)}
    />
    <div class="row actions"><PackActions pack={stored} /></div>
  </header>
  <nav aria-label={t("workshop-tabs")}>
    {#each tabs as each (each)}
      <a
        {@attach reveal}
        data-tab={each}
        href={editor.href(each)}
        aria-current={each === tab ? "page" : undefined}
      >
        {t(COMMON_TABS.includes(each) ? "workshop-tab" : `${editor.game}-workshop-tab`, {
          id: each,
        })}
      </a>
    {/each}
  </nav>
  <Problems problems={editor.pack.notes} notes />
  {#if tab === "rules"}
    <RulesEditor lists={workshop.ruleLists} />
  {:else if tab === "pictures"}
    <PictureList />
  {:else if tab === "history"}
    <History pack={stored} />
  {:else if tab === "files"}
    <Files />
  {:else if tab === "print"}
    <Printing />
  {:else}
    {#each workshop.kinds.filter((each) => tabOf(each) === tab) as each (nameOf(each))}
      <EntryList kind={each} />
    {/each}
  {/if}
{/if}

{#if editor.question}{#key editor.question}<Conflicts {...editor.question} />{/key}{/if}
{#if renaming}
  <NameDialog
    title={t("workshop-rename")}
    {name}
    onname={(name) => rename(name).catch(report)}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  h1 {
    max-width: calc(100% - 7rem);
  }

  .actions {
    margin-left: auto;
  }

  nav {
    position: relative;
    display: flex;
    margin: -0.5rem -1rem 0;
    padding: 0 1rem;
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--line);
  }

  nav a {
    padding: 0.65rem 0.8rem;
    border-bottom: 3px solid transparent;
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -3px;
  }

  nav a[aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
