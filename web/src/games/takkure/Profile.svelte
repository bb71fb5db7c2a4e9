<!-- A player's profile. It needs no match; given `now`, it shows what the match has done to him. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import Portrait from "./art/Portrait.svelte";
  import { STATS, type Player, type Profile, type Side } from "./types";

  interface Props {
    profile: Profile;
    side?: Side;
    now?: Player;
    /** Injuries, in words. */
    notes?: string[];
    children?: Snippet;
  }

  let { profile, side, now, notes = [], children }: Props = $props();

  const stats = $derived(now?.stats ?? profile.stats);
</script>

<span class="profile" style:--tint={side?.colour ?? "#8892a6"}>
  <span class="head">
    <span class="portrait"><Portrait id={profile.id} position={profile.position} {side} /></span>
    <span class="grow"><b>{profile.name}</b> {profile.position_name}</span>
    {@render children?.()}
  </span>
  <span class="stats">
    {#each STATS as keys (keys[0])}
      {const hurt = $derived(keys.some((key) => stats[key] < profile.stats[key]))}
      <span class={{ hurt }} title={t("takkure-page-stat-name", { stat: keys[0] })}>
        {t("takkure-page-stat", { stat: keys[0] })}
        <b>{keys.map((key) => stats[key]).join("/")}{hurt ? "↓" : ""}</b>
      </span>
    {/each}
  </span>
  {#each profile.skills as skill (skill.id)}
    <svelte:element this={!now || now.skills.includes(skill.id) ? "span" : "s"} class="skill">
      <b>{skill.name}.</b>
      {skill.text}
    </svelte:element>
  {/each}
  {#each notes as note, index (index)}<span class="hurt"><b>{note}</b></span>{/each}
</span>

<style>
  .profile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    align-content: start;
    padding: 8px;
    border: 1px solid var(--tint);
    border-radius: 10px;
    background: linear-gradient(color-mix(in srgb, var(--tint) 22%, #11152e), #11152e 60px);
    color: #c3cbec;
    font: 0.78rem/1.25 var(--font);
    text-align: left;
  }

  b {
    color: #fff;
  }

  .head {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .head b {
    display: block;
    font-size: 1.05rem;
    font-style: italic;
    line-height: 1.1;
  }

  .portrait {
    flex: none;
    width: 48px;
    height: 42px;
    overflow: hidden;
    border-radius: 6px;
  }

  .stats {
    display: flex;
    gap: 2px;
    margin-block: 2px;
  }

  .stats > span {
    display: grid;
    flex: auto;
    padding: 2px;
    border-radius: 4px;
    background: #070a19;
    font-size: 0.75rem;
    text-align: center;
  }

  .stats b {
    font-size: 0.9rem;
  }

  .hurt b {
    color: #ff9b9b;
  }
</style>
