<!-- Asks which to keep, wherever this page and another have changed the same thing. -->
<script lang="ts">
  import { LANGUAGES, t, type Language } from "$src/lib/language.svelte";
  import { pictureAddress } from "$src/packs/pictures";
  import { Button, Dialog, Segmented } from "$src/ui";
  import type { Choice, Conflict } from "./api";
  import { useEditor } from "./editor.svelte";
  import { partName } from "./parts";
  import { same } from "./words";

  const SIDES = ["mine", "theirs"] as const;
  const MOST_ROWS = 8;

  type Row = { path: string[]; mine: unknown; theirs: unknown };

  let { conflicts, answer }: { conflicts: Conflict[]; answer: (choices?: Choice[]) => void } =
    $props();
  const editor = useEditor();
  let choices = $state<Choice[]>([]);

  const isTable = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null;

  function differences(mine: unknown, theirs: unknown, path: string[] = []): Row[] {
    if (same(mine, theirs)) return [];
    if (!isTable(mine) || !isTable(theirs)) return [{ path, mine, theirs }];
    return Object.keys({ ...mine, ...theirs }).flatMap((key) =>
      differences(mine[key], theirs[key], [...path, key]),
    );
  }

  /** Below an entry's own fields, a key is a place in a list, a language, or another entry. */
  function keyName(key: string, depth: number): string {
    if (key === "picture") return t("packs-picture");
    if (/^\d+$/.test(key)) return `${Number(key) + 1}`;
    if (!depth) return editor.words.label(key);
    const section = Object.keys(editor.house).find((each) => editor.entry(each, key)?.name);
    return LANGUAGES[key as Language] ?? (section ? editor.nameOf(section, key) : key);
  }

  function worded(value: unknown, whole: boolean): string {
    if (value === null || value === undefined) return whole ? t("packs-removed") : "–";
    if (typeof value === "boolean") return t("workshop-term-switch", { id: value });
    if (!isTable(value)) return `${value}`;
    if (whole) return t("packs-changed");
    return Object.values(value)
      .map((each) => worded(each, false))
      .join(", ");
  }
</script>

<Dialog title={t("packs-conflict-title")} onclose={() => answer()}>
  <p>{t("packs-conflict")} {t("packs-conflict-help")}</p>
  {#each conflicts as conflict, index (index)}
    {const name = $derived(partName(editor.game, conflict))}
    {const rows = $derived(differences(conflict.mine, conflict.theirs))}
    <section class="stack">
      <table class="small">
        <thead>
          <tr>
            <th scope="col">{name}</th>
            {#each SIDES as side (side)}<th scope="col">{t("packs-side", { side })}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows.slice(0, MOST_ROWS) as row (row.path.join())}
            <tr>
              <td>{row.path.map(keyName).join(" › ")}</td>
              {#each SIDES as side (side)}
                <td>
                  {#if /^[0-9a-f]{64}$/.test(`${row[side]}`)}
                    <img src={pictureAddress(`${row[side]}`)} alt={t("packs-picture")} />
                  {:else}
                    {worded(row[side], !row.path.length)}
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if rows.length > MOST_ROWS}
        <p class="muted small">{t("packs-more", { count: rows.length - MOST_ROWS })}</p>
      {/if}
      <Segmented
        label={name}
        hideLabel
        options={SIDES.map((side) => ({ value: side, label: t("packs-keep", { side }) }))}
        bind:value={choices[index]}
      />
    </section>
  {/each}
  {#snippet actions()}
    <Button onclick={() => answer()}>{t("page-cancel")}</Button>
    <Button
      kind="primary"
      disabled={conflicts.some((_, index) => !choices[index])}
      onclick={() => answer([...choices])}
    >
      {t("workshop-save")}
    </Button>
  {/snippet}
</Dialog>

<style>
  section {
    --gap: 0.5rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  th,
  td {
    padding: 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  img {
    max-width: 100%;
  }
</style>
