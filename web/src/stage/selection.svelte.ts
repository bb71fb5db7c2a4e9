import type { Action, Prompt } from "./decision";

/** An answer that the player has selected and not yet committed. */
export interface Answer<Move = Action> {
  /** Lets the board tell which of its things is selected. */
  key: string;
  /** The words on the commit button: a verb, in two or three words. */
  label: string;
  /** They are sent as one command, after any that are planned, and are undone together. */
  actions: Move[];
  /** What he would be giving up or risking. It takes the question's place in the bar. */
  warning?: string;
  /** The commit button adds it to the plan if another step of his follows, and else sends it. */
  leadsOn?: boolean;
}

/** What a player has before him when he decides. */
export interface Position {
  board: unknown;
  hand: unknown;
  prompt: Prompt | null;
  controls: unknown;
}

/** Where decisions go. Only a match can look ahead, and take several actions as one. */
export interface Referee {
  /** Resolves once the new position is here. False if it was refused, which has been explained. */
  act(action: Action, then?: Action[]): Promise<boolean>;
  preview(action: Action, after?: Action[]): Promise<unknown>;
  /** His next decision if these were played, or null if dice or the rival come first. */
  ahead?(after: Action[]): Promise<Position | null>;
}

/** The steps that he has lined up in one decision. Nothing is sent, so each can be taken back. */
export class Plan {
  steps = $state.raw<{ answer: Answer; position: Position }[]>([]);

  get actions(): Action[] {
    return this.steps.flatMap(({ answer }) => answer.actions);
  }
}

/**
 * The only way from a board to the match. Each decision and each step of a plan has a new one,
 * so a tap on the commit button that was meant for the last finds nothing to send.
 */
export class Selection<Move extends { kind: string } = Action> {
  /** The actions that the position on the board takes as played. */
  readonly planned: Move[];
  readonly canPlan: boolean;
  busy = $state(false);

  #picked = $state.raw<Answer<Move> | null>(null);
  #referee: Referee;
  #plan: Plan;
  #steps: Plan["steps"];

  constructor(referee: Referee, plan: Plan) {
    this.#referee = referee;
    this.#plan = plan;
    this.#steps = plan.steps;
    this.planned = plan.actions as Move[];
    this.canPlan = !!referee.ahead;
  }

  /** What the commit button would send. With nothing more selected, that is the plan so far. */
  get answer(): Answer<Move> | null {
    const last = this.#steps.at(-1)?.answer;
    if (this.#picked || !last || last.leadsOn) return this.#picked;
    return { key: "planned", label: last.label, actions: [] };
  }

  get key(): string | undefined {
    return this.#picked?.key;
  }

  /** Selecting the same thing again changes nothing, so a doubled tap is harmless. */
  select(answer: Answer<Move> | null): void {
    if (!this.busy) this.#picked = answer;
  }

  /** Drops what is selected, or else the last step of the plan. */
  back(): void {
    if (this.#picked) this.select(null);
    else if (!this.busy) this.#plan.steps = this.#steps.slice(0, -1);
  }

  /** Adds what is selected to the plan. False if nothing can follow it, and it stays selected. */
  async plan(): Promise<boolean> {
    const answer = this.#picked as Answer | null;
    if (!answer || this.busy || !this.#referee.ahead) return false;
    this.busy = true;
    const position = await this.#referee.ahead([...this.#plan.actions, ...answer.actions]);
    this.busy = false;
    if (position) this.#plan.steps = [...this.#steps, { answer, position }];
    return !!position;
  }

  /** False if nothing was sent, or it was refused. A refused answer stays selected. */
  async commit(): Promise<boolean> {
    const { answer } = this;
    if (!answer || this.busy || (answer.leadsOn && (await this.plan()))) return false;
    const [first, ...rest] = [...this.planned, ...answer.actions] as Action[];
    this.busy = true;
    let taken = await this.#referee.act(first, rest);
    if (!this.canPlan) for (const action of rest) taken &&= await this.#referee.act(action);
    this.busy = false;
    return taken;
  }
}
