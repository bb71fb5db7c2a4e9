<!-- Every entry that may have a picture. A change here is saved at once. -->
<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import { refuse, report } from "$src/lib/overlay.svelte";
  import { Segmented } from "$src/ui";
  import type { Entry } from "./api";
  import { useEditor } from "./editor.svelte";
  import PictureField from "./PictureField.svelte";

  const editor = useEditor();
  const { pictured, side_section: sides } = editor.today;
  let section = $state(pictured[0]);

  /** Two teams may each have a player or a card of one name. */
  function label(entry: Entry): string {
    const side = Object.values(entry).find((each) => editor.entry(sides, `${each}`));
    return [local(entry.name), side && editor.nameOf(sides, side)].filter(Boolean).join(" · ");
  }

  async function change(section: string, id: string, hash?: string) {
    const [problem] = await editor.commit(editor.edit().setPicture(section, id, hash).document);
    if (problem) refuse(problem);
  }
</script>

<p class="muted">{t("packs-pictures-help")}</p>
<Segmented
  label={t("workshop-tabs")}
  hideLabel
  options={pictured.map((value) => ({ value, label: editor.words.term("section", value) }))}
  bind:value={section}
/>
{#each pictured.filter((each) => each === section) as shown (shown)}
  <ul class="plain">
    {#each editor.entries(shown) as [id, entry] (id)}
      <li class="panel">
        <PictureField
          label={label(entry)}
          hash={editor.pictures[shown]?.[id]}
          onchange={(hash) => change(shown, id, hash).catch(report)}
        />
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18.5rem), 1fr));
    gap: 0.5rem;
  }
</style>
