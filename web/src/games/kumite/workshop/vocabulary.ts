import { vocabularyOf } from "$src/workshop/vocabulary";

export const { label, term, terms } = vocabularyOf("kumite");
