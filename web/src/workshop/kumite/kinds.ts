import { t } from "$src/lib/language.svelte";
import type { Bench } from "../bench.svelte";
import { kind, type Workshop } from "../kinds";
import { label, term, unnamed } from "../words";
import ArtForm from "./ArtForm.svelte";
import { budget, points } from "./budget";
import CardForm from "./CardForm.svelte";
import CardPreview from "./CardPreview.svelte";
import { catalogueOf } from "./catalogue";
import DeckBuilder from "./DeckBuilder.svelte";
import { sizeOf, type Art, type Card, type Fighter, type Mat } from "./entries";
import FighterForm from "./FighterForm.svelte";
import FighterPreview from "./FighterPreview.svelte";
import MatForm from "./MatForm.svelte";
import MatPreview from "./MatPreview.svelte";

const artsOf = ({ arts }: Fighter, bench: Bench) =>
  arts.map((id) => bench.nameOf("arts", id)).join(", ");

function textOf(section: "arts" | "mats", bench: Bench, id: string): string {
  const entries = catalogueOf(bench.pack)[section];
  return entries.find((each) => each.id === id)!.text.join(" ");
}

const decks = kind<Fighter>({
  section: "fighters",
  tab: "decks",
  Form: DeckBuilder,
  summary: artsOf,
  tally: ({ deck }, bench) =>
    t("workshop-deck-count", { count: sizeOf(deck), size: catalogueOf(bench.pack).deck_size }),
});

const fighters = kind<Fighter>({
  section: "fighters",
  Form: FighterForm,
  Preview: FighterPreview,
  summary: artsOf,
  tally: (fighter, { house, pack }) =>
    t("workshop-points", { spent: points(fighter, pack.data.arts), limit: budget(house) }),
  blank: (bench) => ({
    name: unnamed(),
    blurb: unnamed(),
    ...{ initiative: 3, movement: 4, action: 5, dex: 4, ref: 3, res: 3, stamina: 12 },
    arts: [],
    deck: bench.entries<Fighter>("fighters")[0][1].deck,
  }),
});

const cards = kind<Card>({
  section: "cards",
  Form: CardForm,
  Preview: CardPreview,
  summary: ({ type, cost }) => `${term("type", type)} · ${label("cost")} ${cost}`,
  blank: () => ({
    name: unnamed(),
    ...{ type: "punch", cost: 1, opportunities: [1, 2, 3], impact: 1, zone: "G/^" },
    ...{ keywords: [], needs: [], effects: [] },
  }),
});

const arts = kind<Art>({
  section: "arts",
  Form: ArtForm,
  summary: (_, bench, id) => textOf("arts", bench, id),
  blank: () => ({ name: unnamed(), favours: [], disfavours: [] }),
});

const mats = kind<Mat>({
  section: "mats",
  Form: MatForm,
  Preview: MatPreview,
  summary: (_, bench, id) => textOf("mats", bench, id),
  blank: () => ({
    name: unnamed(),
    ...{ rolls: [], edge: "safety", movement: 0 },
    ...{ sand: false, exit_loses: false, home_advantage: false },
  }),
});

export default {
  kinds: [decks, fighters, cards, arts, mats],
  sheets: ["cards", "fighters", "arts", "mats"],
  sides: "fighters",
} satisfies Workshop;
