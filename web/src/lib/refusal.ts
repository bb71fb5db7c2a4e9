/** The arguments of a message. */
export type Params = Record<string, unknown>;

/** A message's id with its parameters and, if a rule is behind it, the rule's id. */
export interface Coded {
  code: string;
  rule?: string;
  params?: Params;
}

/** The server, or the browser, would not do it. Status 0 means that no answer came. */
export class Refused extends Error {
  readonly refusal: Coded;
  readonly status: number;

  constructor(refusal: Coded, status = 0) {
    super(refusal.code);
    this.refusal = refusal;
    this.status = status;
  }
}

/** What to show for a caught error. Anything but a refusal is a fault of ours, and is logged. */
export function refusalOf(error: unknown): Coded {
  if (error instanceof Refused) return error.refusal;
  console.error(error);
  return { code: "page-fault" };
}
