import { t } from "$src/lib/language.svelte";
import type { PackEditor } from "$src/workshop/editor.svelte";
import { kind, type Workshop } from "$src/workshop/kinds";
import { unnamed } from "$src/workshop/words";
import { term } from "./vocabulary";
import CardPreview from "./CardPreview.svelte";
import type { Play, Player, Power, Roster } from "./entries";
import PlayForm from "./PlayForm.svelte";
import PowerForm from "./PowerForm.svelte";
import { blankRoster, dropDependants, isRosterChanged, loadRoster, storeRoster } from "./roster";
import RosterForm from "./RosterForm.svelte";
import RosterPreview from "./RosterPreview.svelte";
import SkillPreview from "./SkillPreview.svelte";

const teamOf = ({ team }: { team?: string }, editor: PackEditor) =>
  team ? editor.nameOf("teams", team) : t("takkure-workshop-basic");

const power = (more: Partial<Power>): Power => ({
  name: unnamed(),
  ...more,
  int_test: false,
  effects: [{ effect: "bonus", on: "pass", amount: 1, when: "always" }],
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
  blank: () => power({ moment: "roll" }),
});

const plays = kind<Play>({
  section: "plays",
  Form: PlayForm,
  Preview: CardPreview,
  summary: teamOf,
  blank: () => ({
    name: unnamed(),
    steps: [{ who: "carrier", do: "pass", to: "first", bonus: 1 }],
  }),
});

const skills = kind<Power>({
  section: "skills",
  Form: PowerForm,
  Preview: SkillPreview,
  summary: (skill) => term("kind", skill.kind!),
  blank: () => power({ kind: "training" }),
});

export default {
  kinds: [teams, cards, plays, skills],
  ruleLists: "skills",
} satisfies Workshop;
