/** Such a prompt's or action's kind is its message, and `AbilityPanel` can answer the prompt. */
export const isAbility = (kind: string | undefined): boolean => !!kind?.startsWith("ability-");
