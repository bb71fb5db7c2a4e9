import type { Schemas } from "$src/api/types";

export type Action = Schemas["KumiteAction"];
export type GameEvent = Schemas["KumiteEvent"];
export type EventOf<Code extends GameEvent["code"]> = Extract<GameEvent, { code: Code }>;
export type Board = Schemas["KumiteBoard"];
export type Catalogue = Schemas["KumiteCatalogue"];
export type Controls = Schemas["KumiteControls"];
export type Hand = Schemas["KumiteHand"];
export type Preview = Schemas["KumitePreview"];
export type Odds = Schemas["KumiteOdds"];
export type Fighter = Schemas["KumiteFighter"];
export type Square = Schemas["KumiteSquare"];
export type ZoneSquare = Schemas["KumiteZoneSquare"];
export type CardEntry = Schemas["KumiteCardEntry"];
export type DeckEntry = Schemas["KumiteDeckEntry"];
export type MatEntry = Schemas["KumiteMatEntry"];
export type CardType = CardEntry["type"];
export type Colour = ZoneSquare["colour"];
export type Direction = Fighter["facing"];

/** A board names only what its own catalogue holds. */
export function entry<Entry extends { id: string }>(entries: Entry[], id: unknown): Entry {
  return entries.find((each) => each.id === id)!;
}
