import type { PackEditor, Edit } from "$src/workshop/editor.svelte";
import { clone, filled, same, unnamed } from "$src/workshop/words";
import { term } from "./vocabulary";
import type { Player, Roster, Team } from "./entries";

function ofTeam<T extends { team?: string }>(entries: object, team: string): [string, T][] {
  return (Object.entries(entries) as [string, T][]).filter(([, entry]) => entry.team === team);
}

/** He starts as the first house player of his position. */
export function newPlayer(editor: PackEditor, position: string): Player {
  const model = (Object.values(editor.house.players) as Player[]).find(
    (each) => each.position === position,
  )!;
  return { ...model, name: unnamed(), skills: [] };
}

export function blankRoster(editor: PackEditor): Roster {
  const players = editor.choices("players.*.position").map((each) => newPlayer(editor, each));
  const looks = { colour: "#2f8f83", helmet: "plain" };
  return { name: unnamed(), blurb: unnamed(), abilities: [], tokens: "shared", ...looks, players };
}

export function loadRoster(id: string, editor: PackEditor, copy: boolean): Roster {
  const own = ofTeam<Player>(editor.pack.data.players, id);
  const players = own.map(([key, player]) => (copy ? player : { ...player, id: key }));
  return clone({ ...editor.entry<Team>("teams", id)!, players });
}

export function storeRoster(id: string, { players, ...team }: Roster, edit: Edit): void {
  const { editor } = edit;
  const abilityName = filled(team.ability_name ?? unnamed());
  team.ability_name = abilityName.en ? abilityName : undefined;
  if (!same(team, editor.entry("teams", id))) edit.put("teams", id, team);
  for (const [key] of ofTeam(editor.pack.data.players, id)) {
    if (!players.some((player) => player.id === key)) edit.remove("players", key);
  }
  for (const { id: key, ...given } of players) {
    const nameless = term("position", given.position);
    const name = filled(given.name).en ? filled(given.name) : { en: nameless, es: nameless };
    const player = { ...given, name, team: id };
    if (key && same(player, editor.entry("players", key))) continue;
    edit.put("players", key ?? edit.newId("players", name), player);
  }
}

export function isRosterChanged(id: string, { house, pack }: PackEditor): boolean {
  return !same(ofTeam(house.players, id), ofTeam(pack.data.players, id));
}

/** House entries go with their team by themselves, so only the pack's own need dropping. */
export function dropDependants(id: string, edit: Edit, how: "remove" | "drop"): void {
  const { house, pack } = edit.editor;
  for (const section of how === "remove" ? ["players", "cards", "plays"] : ["players"]) {
    for (const [key] of ofTeam(pack.data[section], id)) edit.drop(section, key);
  }
  const gone = edit.document.without?.players;
  if (how === "drop" && Array.isArray(gone)) {
    edit.leaveOut(
      "players",
      gone.filter((key) => (house.players[key] as Player).team !== id),
    );
  }
}
