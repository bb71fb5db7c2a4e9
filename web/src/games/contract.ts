/** What a game's folder gives the shell, and what it gets in return. See docs/client.md. */

import type { Coded, Params } from "$src/lib/refusal";
import type { Action, Prompt } from "$src/stage/decision";
import type { Selection } from "$src/stage/selection.svelte";

export type { Action, Prompt };

export interface GameEvent {
  code: string;
  rule: string;
  params: Params;
}

export interface Chance {
  fraction: string;
  value: number;
}

export interface Modifier {
  code: string;
  params?: Params;
  value: number;
  rule?: string;
}

export interface Named {
  id: string;
  name: string;
}

/** The part of every game's catalogue that the shell relies on. */
export interface Catalogue {
  sides: Named[];
  cards: Named[];
}

/** `Board.svelte`: the whole play area, in a box of fixed size that it must not overflow. */
export interface BoardProps<
  Board = unknown,
  Hand = unknown,
  Controls = unknown,
  Content = Catalogue,
  Preview = unknown,
  Event extends { code: string } = GameEvent,
  Move extends { kind: string } = Action,
> {
  /** The public board as of `event`. It is replaced, never changed in place. */
  board: Board;
  /** The event being shown. Null after a jump (loading, undo, skipping) and once caught up. */
  event: Event | null;
  /** Null for a spectator, in a replay, and at a shared screen unless its owner is deciding. */
  hand: Hand | null;
  /** Whose eyes these are: 0, 1, or -1 for nobody's. It changes at a shared screen. */
  seat: number;
  /** Who owes a decision: -1 during playback and after the end. */
  toAct: number;
  /** Both are null unless this user must decide and playback has caught up. */
  prompt: Prompt | null;
  controls: Controls | null;
  catalogue: Content;
  /** The people or bots in each seat. */
  players: string[];
  /** What the hint or the lesson points to. */
  hint: Move | null;
  /** Milliseconds for one animation. At 0, nothing moves. */
  beat: number;
  /** What the player has selected. `CommitBar` sends it. There is a new one for each decision. */
  selection: Selection<Move>;
  /** Cached for this prompt. Null if the prompt has passed or the server is out of reach. */
  preview: (action: Move) => Promise<Preview | null>;
}

/** `Options.svelte`: the game's own part of the new-match form. `options` is bindable. */
export interface OptionsProps<Content = Catalogue> {
  catalogue: Content;
  /** Empty for a side left to chance. */
  sides: string[];
  /** The seats whose own choices, such as a deck, this user makes. Online there is only one. */
  seats: number[];
  /** False for a guest, who has no say in what both sides share. */
  host: boolean;
  options: Record<string, unknown>;
}

/** `Side.svelte`: the inside of one team's or fighter's tile in that form. */
export interface SideProps<Content = Catalogue> {
  catalogue: Content;
  id: string;
}

/** `Calculator.svelte`: the body of the odds page. `ask` rejects with a `Refused`. */
export interface CalculatorProps {
  ask: <Answer>(calculator: string, question: Record<string, unknown>) => Promise<Answer>;
}

/** `Summary.svelte`: the game's own figures, under the result. */
export interface SummaryProps<Board = unknown, Content = Catalogue, Event = GameEvent> {
  board: Board;
  events: Event[];
  catalogue: Content;
}

/** `pace.ts` exports `beats`: how long playback dwells on an event. Undefined leaves it to us. */
export type Pace<Event = GameEvent> = (event: Event) => number | undefined;

/** `pace.ts` may also export `mark`, which decorates each die of a roll in the log. */
export type Marker<Event = GameEvent> = (event: Event, face: number) => Mark | undefined;

/** And `headline`, which picks the events that divide the log, such as a new round. */
export type Headline<Event = GameEvent> = (event: Event) => boolean;

/** And `owner`, the seat that an event is about when it has no `seat` parameter. */
export type Owner<Event = GameEvent> = (event: Event) => number | undefined;

/** And `sum`, the figures behind one of the events, which are told after it. */
export type Sum<Event = GameEvent> = (events: Event[], index: number) => Coded | undefined;

export type Mark = "success" | "critical" | "failure";
