/** Excel's own formats d-mmm, which it gives to a typed "7/4", and mmm-yy, which it gives to "July 1950". */
const BUILT_IN: Record<string, string> = { 16: 'd-mmm', 17: 'mmm-yy' };
const DAY_MS = 86_400_000;

type Spell = (date: Date) => string;

const monthOf = (date: Date): string => date.toLocaleDateString('en-US', { month: 'short', timeZone: 'UTC' });

function spellingFor(format: string): Spell | undefined {
  const letters = format.replace(/\[.*?\]|&quot;.*?&quot;|\\./g, '').toLowerCase();
  if (!letters.includes('m') || letters.includes('d') === letters.includes('y')) return undefined;
  return letters.includes('d')
    ? (date) => `${date.getUTCDate()} ${monthOf(date)} (${date.getUTCFullYear()})`
    : (date) => `${monthOf(date)} ${date.getUTCFullYear()}`;
}

const attribute = (tag: string, name: string): string => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';

/**
 * Excel completes a partial date by itself and hides what it added, and our reader reports no formats.
 * So this rewrites such cells in a sheet's XML as text: "4 Jul (2026)" or "Jul 1950".
 */
export function partialDateRewriter(stylesXml: string, workbookXml: string): (sheetXml: string) => string {
  const formats = { ...BUILT_IN };
  for (const tag of stylesXml.match(/<numFmt\s[^<>]*>/g) ?? []) {
    formats[attribute(tag, 'numFmtId')] = attribute(tag, 'formatCode');
  }
  const styles = stylesXml.split(/<\/?cellXfs/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  const spellings = styles.map((tag) => spellingFor(formats[attribute(tag, 'numFmtId')] ?? ''));
  if (!spellings.some(Boolean)) return (sheetXml) => sheetXml;
  const epoch = /date1904="(1|true)"/.test(workbookXml) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (sheetXml) =>
    sheetXml.replace(/(<c\s[^<>]*>)<v>(\d{1,6})(?:\.\d+)?<\/v>/g, (cell, tag: string, serial: string) => {
      const spell = spellings[Number(attribute(tag, 's'))];
      if (!spell || !['', 'n'].includes(attribute(tag, 't'))) return cell;
      return `<c r="${attribute(tag, 'r')}" t="str"><v>${spell(new Date(epoch + Number(serial) * DAY_MS))}</v>`;
    });
}
