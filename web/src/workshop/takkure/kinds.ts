import { t } from "$src/lib/language.svelte";
import type { Bench } from "../bench.svelte";
import { kind, type Workshop } from "../kinds";
import { term, unnamed } from "../words";
import CardPreview from "./CardPreview.svelte";
import type { Play, Player, Power, Roster } from "./entries";
import PlayForm from "./PlayForm.svelte";
import PowerForm from "./PowerForm.svelte";
import { blankRoster, dropDependants, isRosterChanged, loadRoster, storeRoster } from "./roster";
import RosterForm from "./RosterForm.svelte";
import RosterPreview from "./RosterPreview.svelte";
import SkillPreview from "./SkillPreview.svelte";

const teamOf = ({ team }: { team?: string }, bench: Bench) =>
  team ? bench.nameOf("teams", team) : t("workshop-basic");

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
  summary: (_, bench, id) =>
    bench
      .entries<Player>("players")
      .filter(([, { team }]) => team === id)
      .map(([key]) => bench.nameOf("players", key))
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
  summary: (card, bench) => `${teamOf(card, bench)} · ${term("moment", card.moment!)}`,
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
  sheets: ["players", "teams", "cards", "plays", "skills"],
  sides: "teams",
} satisfies Workshop;
