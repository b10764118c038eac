/** Lower case without accents, for comparing. The database's `fold_text` does the same. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
