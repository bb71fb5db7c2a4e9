<!-- The pack and the house rules of a match, which both players should know. -->
<script lang="ts">
  import { catalogueIn } from "$src/api/games";
  import type { Details } from "$src/api/types";
  import { has, list, t } from "$src/lib/language.svelte";

  let { game, details }: { game: string; details: Details } = $props();

  const entries = $derived.by(() => {
    const { sides, cards } = catalogueIn(details);
    const ids = Object.entries(details.changed).flatMap(([section, changed]) =>
      section === "rules" ? [] : changed,
    );
    return ids.map((id) => [...sides, ...cards].find((entry) => entry.id === id)?.name ?? id);
  });
</script>

<div class="stack small">
  <p>{details.pack === null ? t("page-pack-none") : t("page-pack-used", { name: details.pack })}</p>
  {#if entries.length}<p class="muted">{t("page-pack-changes", { entries: list(entries) })}</p>{/if}
  {#if details.house_rules.length}
    <table>
      <thead>
        <tr>
          <th>⚙ {t("page-house-rule")}</th>
          <th>{t("page-house-value")}</th>
          <th>{t("page-house-usual")}</th>
        </tr>
      </thead>
      <tbody>
        {#each details.house_rules as rule (rule.key)}
          <tr>
            <td>{has(`${game}-rule-${rule.key}`) ? t(`${game}-rule-${rule.key}`) : rule.key}</td>
            <td><b>{t("page-house-setting", { value: rule.value })}</b></td>
            <td>{t("page-house-setting", { value: rule.default })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>
