/** Without case, accents or punctuation, so that "MELE" finds "melé", and "KO" finds "K.O.". */
export function searchForm(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|\p{P}(?!\d)/gu, "")
    .toLowerCase();
}
