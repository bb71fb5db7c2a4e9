import { api } from "$src/api/client";
import type { Details } from "$src/api/types";

/** The server leaves a large pack's content out of its answers, to be fetched apart. */
export async function wholeDetails(details: Details): Promise<Details> {
  if (!details.rest) return details;
  const { catalogue, glossary, changed } = await api<Details>(details.rest);
  return { ...details, catalogue, glossary, changed: details.pack === null ? {} : changed };
}

export async function withWholeDetails<T extends { details: Details | null }>(
  answer: T,
): Promise<T & { details: Details }> {
  return { ...answer, details: await wholeDetails(answer.details!) };
}
