// An Excel that is set to semicolons starts a new cell after one, even inside our quotation marks.
const FORMULA_START = /(^\s*|;\s*"*)('*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^\s*|;\s*"*)'('*[=+\-@＝＋－＠])/g;

/** An apostrophe makes a spreadsheet show as text what it would otherwise run. */
export const guardFormula = (text: string): string => text.replace(FORMULA_START, "$1'$2");

/** Reverses guardFormula, and the ="00123" that other programs write to keep digits as text. */
export function unguardFormula(text: string): string {
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text.replace(GUARDED_START, '$1$2');
}
