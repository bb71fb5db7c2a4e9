import { t } from "$src/lib/language.svelte";
import type { PackEditor } from "$src/workshop/editor.svelte";
import { kind, type Workshop } from "$src/workshop/kinds";
import TextPreview from "$src/workshop/TextPreview.svelte";
import { unnamed } from "$src/workshop/words";
import { term } from "./vocabulary";
import CardPreview from "./CardPreview.svelte";
import type { Player, Power, Roster } from "./entries";
import PowerForm from "./PowerForm.svelte";
import { blankRoster, dropDependants, isRosterChanged, loadRoster, storeRoster } from "./roster";
import RosterForm from "./RosterForm.svelte";
import RosterPreview from "./RosterPreview.svelte";

const teamOf = ({ team }: { team?: string }, editor: PackEditor) =>
  team ? editor.nameOf("teams", team) : t("takkure-workshop-basic");

const power = (more: Partial<Power>): Power => ({
  name: unnamed(),
  abilities: [more.kind ? {} : { when: { word: "play" } }],
  ...more,
});

const teams = kind<Roster>({
  section: "teams",
  Form: RosterForm,
  Preview: RosterPreview,
  summary: (_, editor, id) =>
    editor
      .entries<Player>("players")
      .filter(([, { team }]) => team === id)
      .map(([key]) => editor.nameOf("players", key))
      .join(", "),
  blank: blankRoster,
  load: loadRoster,
  store: storeRoster,
  isChanged: isRosterChanged,
  alongWith: dropDependants,
});

const cards = kind<Power>({
  section: "cards",
  Form: PowerForm,
  Preview: CardPreview,
  summary: (card, editor) => `${teamOf(card, editor)} · ${term("moment", card.moment!)}`,
  carry: ({ team }) => ({ team }),
  blank: () => power({ moment: "activation", copies: 1 }),
});

const plays = kind<Power>({
  section: "plays",
  Form: PowerForm,
  Preview: CardPreview,
  summary: teamOf,
  carry: ({ team }) => ({ team }),
  blank: () => power({ partners: 0 }),
});

const skills = kind<Power>({
  section: "skills",
  Form: PowerForm,
  Preview: TextPreview,
  summary: (skill) => term("kind", skill.kind!),
  usedIn: [["players", "skills"], ["rules"]],
  carry: ({ kind }) => ({ kind }),
  blank: () => power({ kind: "training" }),
});

export default {
  kinds: [teams, cards, plays, skills],
  ruleLists: "skills",
} satisfies Workshop;
