import type { Schemas } from "$src/api/types";

/** `[x, y]`, in thousandths of an inch. */
export type Point = number[];

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** A union whose members can be asked for each other's keys, and answer `undefined`. */
type Readable<Union, Keys extends PropertyKey = KeysOf<Union>> = Union extends unknown
  ? Union & { [Key in Exclude<Keys, keyof Union>]?: undefined }
  : never;

export type Action = Readable<Schemas["TakkureAction"]>;
export type Order = Schemas["GivenOrder"];

type Told = Schemas["TakkureEvent"];
type WithRule<One> = One extends Told
  ? { code: One["code"]; rule: string; params: Readable<One["params"], KeysOf<Told["params"]>> }
  : never;

export type GameEvent = WithRule<Told>;
export type EventCode = GameEvent["code"];

/** What the server sends, with its actions typed. Its own schema leaves them as plain objects. */
type WithActions<Sent> = Sent extends (infer Item)[]
  ? WithActions<Item>[]
  : Sent extends object
    ? string extends keyof Sent
      ? Sent
      : {
          [Key in keyof Sent]: Key extends "action" | "again" | "answer" | "suggestion"
            ? Action | Extract<Sent[Key], null | undefined>
            : Key extends "tokens"
              ? Action[]
              : WithActions<Sent[Key]>;
        }
    : Sent;

export type Board = Schemas["TakkureBoard"];
export type Card = Schemas["TakkureCard"];
export type Catalogue = Schemas["TakkureCatalogue"];
export type Controls = WithActions<Schemas["TakkureControls"]>;
export type Challenge = Preview["challenges"][number];
export type Figure = Schemas["TakkureFigure"];
export type Hand = Schemas["TakkureHand"];
export type Odds = WithActions<Schemas["TakkureOdds"]>;
export type Pitch = Schemas["TakkurePitch"];
export type Player = Schemas["TakkurePlayer"];
export type Preview = WithActions<Schemas["TakkurePreview"]>;
export type Profile = Schemas["TakkureProfile"];
export type Rehearsal = WithActions<Schemas["TakkureRehearsal"]>;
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
