import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Command = Schemas["Command"];
export type Details = Schemas["Details"];
export type MatchEvent = Schemas["MatchEvent"];
export type MatchSummary = Schemas["MatchSummary"];
export type Player = Schemas["Player"];
export type Snapshot = Schemas["Snapshot"];
