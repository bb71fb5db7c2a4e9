import { t } from "$src/lib/language.svelte";
import type { Edit, PackEditor } from "$src/workshop/editor.svelte";
import { kind, type Workshop } from "$src/workshop/kinds";
import TextPreview from "$src/workshop/TextPreview.svelte";
import { unnamed } from "$src/workshop/words";
import { label, term } from "./vocabulary";
import ArtForm from "./ArtForm.svelte";
import { budget, points } from "./budget";
import CardForm from "./CardForm.svelte";
import CardPreview from "./CardPreview.svelte";
import { catalogueOf } from "./catalogue";
import {
  sizeOf,
  USUAL_ZONE,
  type Art,
  type Card,
  type Deck,
  type Fighter,
  type FurtherDeck,
  type Mat,
  type Trait,
} from "./entries";
import FighterForm from "./FighterForm.svelte";
import FighterPreview from "./FighterPreview.svelte";
import FirstDeckForm from "./FirstDeckForm.svelte";
import FurtherDeckForm from "./FurtherDeckForm.svelte";
import MatForm from "./MatForm.svelte";
import MatPreview from "./MatPreview.svelte";
import TraitForm from "./TraitForm.svelte";

const artsOf = ({ arts }: Fighter, editor: PackEditor) =>
  arts.map((id) => editor.nameOf("arts", id)).join(", ");

const deckCount = (deck: Deck, { pack }: PackEditor) =>
  t("kumite-workshop-deck-count", { count: sizeOf(deck), size: catalogueOf(pack).deck_size });

const firstDecks = kind<Fighter>({
  section: "fighters",
  name: "decks",
  Form: FirstDeckForm,
  summary: artsOf,
  status: ({ deck }, editor) => deckCount(deck, editor),
});

const furtherDecks = kind<FurtherDeck>({
  section: "decks",
  name: "further-decks",
  under: "decks",
  Form: FurtherDeckForm,
  summary: ({ fighter }, editor) => editor.nameOf("fighters", fighter),
  status: ({ cards }, editor) => deckCount(cards, editor),
  blank: (editor) => {
    const [fighter, { deck }] = editor.entries<Fighter>("fighters")[0];
    return { name: unnamed(), fighter, cards: deck };
  },
});

/** The house's decks go with their fighter by themselves, so only the pack's need dropping. */
function dropDecks(id: string, edit: Edit, how: "remove" | "drop"): void {
  for (const [key, { fighter }] of edit.editor.entries<FurtherDeck>("decks")) {
    if (how === "remove" && fighter === id) edit.drop("decks", key);
  }
}

const fighters = kind<Fighter>({
  section: "fighters",
  Form: FighterForm,
  Preview: FighterPreview,
  alongWith: dropDecks,
  carry: () => ({}),
  summary: artsOf,
  status: (fighter, { house, pack }) =>
    t("kumite-workshop-points", { spent: points(fighter, pack.data.arts), limit: budget(house) }),
  blank: (editor) => ({
    name: unnamed(),
    blurb: unnamed(),
    ...{ initiative: 3, movement: 4, action: 5, dex: 4, ref: 3, res: 3, stamina: 12 },
    arts: [],
    traits: [],
    deck: editor.entries<Fighter>("fighters")[0][1].deck,
  }),
});

const cards = kind<Card>({
  section: "cards",
  Form: CardForm,
  Preview: CardPreview,
  usedIn: [
    ["fighters", "deck"],
    ["decks", "cards"],
  ],
  carry: ({ type, opportunities, impact, zone }) => ({
    type,
    opportunities,
    impact,
    zone: zone && USUAL_ZONE,
  }),
  summary: ({ type, cost }) => `${term("type", type)} · ${label("cost")} ${cost}`,
  blank: () => ({
    name: unnamed(),
    ...{ type: "punch", cost: 1, opportunities: [1, 2, 3], impact: 1, zone: USUAL_ZONE },
    ...{ keywords: [], abilities: [] },
  }),
});

const traits = kind<Trait>({
  section: "traits",
  Form: TraitForm,
  Preview: TextPreview,
  usedIn: [["fighters", "traits"]],
  carry: () => ({}),
  blank: () => ({ name: unnamed(), abilities: [{}] }),
});

const arts = kind<Art>({
  section: "arts",
  Form: ArtForm,
  usedIn: [["fighters", "arts"]],
  blank: () => ({ name: unnamed(), favours: [], disfavours: [] }),
});

const mats = kind<Mat>({
  section: "mats",
  Form: MatForm,
  Preview: MatPreview,
  blank: () => ({
    name: unnamed(),
    ...{ rolls: [], edge: "safety", movement: 0 },
    ...{ sand: false, exit_loses: false, home_advantage: false },
  }),
});

export default {
  kinds: [firstDecks, furtherDecks, fighters, cards, traits, arts, mats],
} satisfies Workshop;
