/** Without case or accents, so that "melé" is found by "MELE". */
export function searchForm(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
