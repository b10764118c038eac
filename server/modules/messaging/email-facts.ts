import { escapeHtml } from '../../platform/formatted-text.ts';

export const PANEL = 'padding:16px 20px;border-radius:14px;background:#FBF7EF';

const AMOUNT_LINE = /^(.+): (-?\$[\d,.]+)$/;

/** Several lines such as "Total: $40.00", which stand apart from the sentences around them. */
export const isListOfFacts = (text: string): boolean =>
  text.split('\n').filter((each) => each.includes(': ')).length > 1;

function row(line: string, otherStyle: string): string {
  const [, label, amount] = AMOUNT_LINE.exec(line) ?? [];
  if (!label) return `<tr><td colspan="2" style="padding:2px 0;${otherStyle}">${escapeHtml(line)}</td></tr>`;
  const cell = `padding:8px 0;vertical-align:top${label === 'Total' ? ';border-top:1px solid #E9B44C;font-weight:bold' : ''}`;
  return `<tr><td style="${cell}">${escapeHtml(label)}</td><td align="right" style="${cell};padding-left:12px;white-space:nowrap">${amount}</td></tr>`;
}

/** Amounts line up as on a till's receipt, and whatever stands beside them is small print. */
export function factsPanel(text: string): string {
  const lines = text.split('\n');
  const otherStyle = lines.some((line) => AMOUNT_LINE.test(line)) ? 'font-size:15px;color:#565E6E' : '';
  const rows = lines.map((line) => row(line, otherStyle)).join('');
  return `<div style="margin:0 0 16px;${PANEL}"><table role="presentation" cellpadding="0" cellspacing="0" style="width:100%;font-size:17px;line-height:1.35">${rows}</table></div>`;
}
