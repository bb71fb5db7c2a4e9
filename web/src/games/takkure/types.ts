import type { Schemas } from "$src/api/types";

/** `[x, y]`, in thousandths of an inch. */
export type Point = number[];

export type Board = Schemas["TakkureBoard"];
export type Card = Schemas["TakkureCard"];
export type Catalogue = Schemas["TakkureCatalogue"];
export type Controls = Schemas["TakkureControls"];
export type Hand = Schemas["TakkureHand"];
export type Odds = Schemas["TakkureOdds"];
export type Pitch = Schemas["TakkurePitch"];
export type Player = Schemas["TakkurePlayer"];
export type Preview = Schemas["TakkurePreview"];
export type Profile = Schemas["TakkureProfile"];
export type Rehearsal = Schemas["TakkureRehearsal"];
export type Reroll = Schemas["TakkureReroll"];
export type Side = Schemas["TakkureSide"];
export type Test = Schemas["TakkureTest"];
export type Zone = Schemas["TakkureZone"];

export const INCH = 1000;
export const POSITIONS = ["forward", "scrum_half", "wing", "full_back"];

/** A profile's columns. Two of them hold a pair of values. */
export const STATS = [
  ["move_attack", "move_defence"],
  ["control", "control_try"],
  ["strength"],
  ["reflexes"],
  ["intelligence"],
  ["armour"],
  ["body"],
] as const;
