/** Whether a hand tells anything. Its `seat` does not, and nor do empty lists and nulls. */
export function holdsSecrets(hand: unknown): boolean {
  if (typeof hand !== "object") return hand !== undefined;
  if (hand === null) return false;
  return Object.entries(hand).some(([key, value]) => key !== "seat" && holdsSecrets(value));
}
