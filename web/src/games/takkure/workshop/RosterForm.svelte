<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import { Button, Icon } from "$src/ui";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Abilities from "$src/workshop/fields/Abilities.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Picks from "$src/workshop/fields/Picks.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { filled, unnamed } from "$src/workshop/words";
  import { label, term, terms } from "./vocabulary";
  import { ATTRIBUTES, type Player, type Roster } from "./entries";
  import { newPlayer } from "./roster";

  let { value = $bindable() }: { value: Roster } = $props();
  const editor = useEditor();
  const positions = editor.choices("players.*.position");

  let open = $state(-1);

  function profile(p: Player): string {
    const [move, control] = [`${p.move_attack}/${p.move_defence}`, `${p.control}/${p.control_try}`];
    return t("takkure-workshop-profile", { ...p, move, control });
  }

  function add() {
    const count = (position: string) => value.players.filter((p) => p.position === position).length;
    const [scarcest] = positions.toSorted((a, b) => count(a) - count(b));
    open = value.players.push(newPlayer(editor, scarcest)) - 1;
  }

  function remove(index: number) {
    open = -1;
    value.players.splice(index, 1);
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Names long bind:value={value.blurb} />
  <Grid>
    <Select
      label={label("helmet")}
      options={terms("helmet", editor.choices("teams.*.helmet"))}
      bind:value={value.helmet}
    />
    <label class="field">
      <span>{label("colour")}</span><input type="color" bind:value={value.colour} />
    </label>
  </Grid>
</section>

<section class="panel stack">
  <h2>{term("section", "players")}</h2>
  <ul class="plain stack">
    {#each value.players as player, index (index)}
      {const name = $derived(local(filled(player.name)) || t("takkure-workshop-unnamed"))}
      <li>
        <button
          type="button"
          aria-expanded={open === index}
          onclick={() => (open = open === index ? -1 : index)}
        >
          <span class="grow">
            <b>{name}</b>
            <span class="chip">{term("position", player.position)}</span>
            <span class="muted small profile">{profile(player)}</span>
          </span>
          <Icon name={open === index ? "up" : "down"} />
        </button>
        {#if open === index}
          <div class="stack" role="group" aria-label={name}>
            <Names bind:value={player.name} />
            <Select
              label={label("position")}
              options={terms("position", positions)}
              bind:value={player.position}
            />
            <Grid>
              {#each ATTRIBUTES as attribute (attribute)}
                <Whole path="players.*.{attribute}" bind:value={player[attribute]} />
              {/each}
            </Grid>
            <Picks
              label={label("skills")}
              options={editor.options("skills")}
              most={editor.node("players.*.skills").maxItems}
              bind:value={player.skills}
            />
            <p>
              <Button small icon="trash" onclick={() => remove(index)}>
                {t("workshop-remove", { name })}
              </Button>
            </p>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <p>
    <Button icon="plus" onclick={add}>{t("takkure-workshop-add-player")}</Button>
  </p>
</section>

<Abilities section="teams" title={label("ability")} bind:value={value.abilities}>
  <Names
    field="ability_name"
    bind:value={() => value.ability_name ?? unnamed(), (name) => (value.ability_name = name)}
  />
  <Select
    label={label("tokens")}
    options={terms("tokens", editor.choices("teams.*.tokens"))}
    bind:value={value.tokens}
  />
</Abilities>

<style>
  ul {
    --gap: 0.4rem;
  }

  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
  }

  li > button {
    display: flex;
    align-items: center;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 0;
    background: none;
    text-align: left;
  }

  li > div {
    --gap: 0.75rem;
    padding: 0.25rem 0.75rem 0.75rem;
  }

  .profile {
    display: block;
  }

  [type="color"] {
    width: 100%;
    padding: 0.3rem;
  }
</style>
