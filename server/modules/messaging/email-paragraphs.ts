import { escapeHtml } from '#platform/text/formatted-text.ts';

export const PANEL = 'padding:16px 20px;border-radius:14px;background:#FBF7EF';

const MUTED = 'color:#565E6E';
const AMOUNT = /^(.+): (-?\$[\d,.]+)$/;
const FACT = /^([^:.\n]{1,40}:) (.+)$/;

/** Wording is shared with texts, which have only plain spaces. Here a time, or "n.º 4", stays on one line. */
export const typeset = (text: string): string =>
  escapeHtml(text).replace(/(?<=:\d\d) (?=[ap]\.m\.|[AP]M)|(?<=n\.º) /g, '&nbsp;');

export function paragraph(text: string, style = ''): string {
  return `<p style="margin:0 0 16px;${style}">${typeset(text).replaceAll('\n', '<br>')}</p>`;
}

/** Amounts line up as on a till's receipt. */
function amountRow(label: string, amount: string): string {
  const total = label === 'Total' ? ';border-top:1px solid #E9B44C;font-weight:bold' : '';
  const cell = `padding:8px 0;vertical-align:top${total}`;
  return `<tr><td style="${cell}">${typeset(label)}</td><td align="right" style="${cell};padding-left:12px;white-space:nowrap">${amount}</td></tr>`;
}

function row(line: string): string {
  const [, charge, amount] = AMOUNT.exec(line) ?? [];
  if (charge && amount) return amountRow(charge, amount);
  const [, label = line, value = ''] = FACT.exec(line) ?? [];
  return `<tr><td colspan="2" style="padding:4px 0"><span style="${MUTED}">${typeset(label)}</span> ${typeset(value)}</td></tr>`;
}

function panel(lines: string[]): string {
  return `<div style="margin:0 0 16px;${PANEL}"><table role="presentation" cellpadding="0" cellspacing="0" style="width:100%;font-size:17px;line-height:1.35">${lines.map(row).join('')}</table></div>`;
}

/** Several facts such as "Total: $40.00", as lines or as paragraphs, stand apart from the sentences around them. */
export function paragraphsHtml(paragraphs: string[]): string[] {
  const blocks: string[][] = [];
  for (const [index, text] of paragraphs.entries()) {
    if (FACT.test(text) && FACT.test(paragraphs[index - 1] ?? '')) blocks.at(-1)?.push(text);
    else blocks.push(text.split('\n'));
  }
  const isFact = (line: string): boolean => FACT.test(line) || AMOUNT.test(line);
  return blocks.map((lines) => (lines.filter(isFact).length > 1 ? panel(lines) : paragraph(lines.join('\n'))));
}
