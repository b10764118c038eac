import { buffer } from 'node:stream/consumers';
import type { StandingGift } from '#modules/giving';
import { COLORS, Flow, LEFT, RIGHT, STYLES } from '#platform/files/pdf/flow.ts';
import { PAPER, type PdfPage } from '#platform/files/pdf/page.ts';
import { writePdf } from '#platform/files/pdf/write.ts';
import { sum } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { Language } from '#platform/text/locale.ts';
import { BLANK, inLanguage } from '#platform/text/translation.ts';
import { shownDay } from '#platform/time/shown-day.ts';
import { legalLetterhead, type Stationery } from './stationery.ts';
import { WORDING } from './wording.ts';
import type { Statement } from '../queries/contents.ts';
import { donorName } from '../queries/donors.ts';

/**
 * What shows through a No. 10 window however the folded sheet slides: from 1 to 4.75 inches across, and from
 * 2.25 to 3 inches down. No amount is printed above the first fold.
 */
const WINDOW = { top: 162, height: 54, width: 270 };
const BELOW_FOLD = 270;

interface Draft extends Statement, Stationery {
  language: Language;
  flow: Flow;
}

function foldMarks(page: PdfPage): void {
  for (const third of [1, 2]) page.rule(18, 30, (PAPER.height * third) / 3, COLORS.muted);
}

function addressPanel({ flow: { page }, donor, year, language, today, isCorrected }: Draft): void {
  const words = WORDING[language];
  const lines = [donorName(donor, language), ...donor.address];
  const leading = Math.min(15, WINDOW.height / lines.length);
  lines.forEach((line, index) => {
    const style = { ...STYLES[index === 0 ? 'strong' : 'body'], size: Math.min(11.5, leading - 2) };
    page.text(line, LEFT, WINDOW.top + 10 + index * leading, style, WINDOW.width);
  });
  const align = 'right';
  page.text(words.title, RIGHT, 146, { ...STYLES.label, size: 12, align });
  page.text(String(year), RIGHT, 188, { ...STYLES.title, size: 42, align });
  page.text(words.issued(shownDay(today, language, 'long')), RIGHT, 207, { ...STYLES.small, align });
  if (isCorrected) page.text(words.corrected, RIGHT, 221, { ...STYLES.label, align }, 140);
}

function totalPanel({ flow, gifts, funds, year, language }: Draft): void {
  const lines = gifts.flatMap((gift) => gift.lines);
  const byFund = [...funds]
    .map(([id, name]) => ({ name, cents: sum(lines.filter(({ fundId }) => fundId === id).map(({ cents }) => cents)) }))
    .filter(({ cents }) => cents !== 0);
  const height = Math.max(72, byFund.length * 15 + 26);
  flow.makeRoom(height + 4);
  const { page } = flow;
  const top = flow.y + 4;
  page.draw((pdf) =>
    pdf
      .roundedRect(LEFT, top, RIGHT - LEFT, height, 10)
      .lineWidth(0.75)
      .fillAndStroke(COLORS.cream, COLORS.gold),
  );
  page.text(WORDING[language].total(year), LEFT + 18, top + height / 2 - 12, STYLES.label);
  page.text(
    formatDollars(sum(gifts.map(({ cents }) => cents))),
    LEFT + 18,
    top + height / 2 + 18,
    { ...STYLES.title, size: 28 },
    190,
  );
  byFund.forEach(({ name, cents }, index) => {
    const y = top + (height - byFund.length * 15) / 2 + 11 + index * 15;
    page.text(inLanguage(name, language), LEFT + 226, y, STYLES.row, 155);
    page.text(formatDollars(cents), RIGHT - 18, y, { ...STYLES.row, align: 'right' });
  });
  flow.y = top + height + 14;
}

function letter(draft: Draft): void {
  const { flow, donor, gifts, year, language, legalName, settings, today } = draft;
  const words = WORDING[language];
  const opening = gifts.length === 0 ? words.nothing : today > `${year}-12-31` ? words.received : words.receivedSoFar;
  const message = inLanguage(settings.message, language);
  flow.y = BELOW_FOLD;
  flow.paragraph(words.thanks(donorName(donor, language)), STYLES.title);
  flow.paragraph([opening(legalName, year), gifts.length > 0 && message].filter(Boolean).join(' '), STYLES.body);
  totalPanel(draft);
  words.acknowledgment.forEach((text, index) =>
    flow.paragraph(text, index === 0 ? { ...STYLES.strong, size: 10.5 } : STYLES.small, 2),
  );
  if (!settings.signerName) return;
  flow.y += 8;
  flow.makeRoom(34);
  flow.paragraph(settings.signerName, { ...STYLES.heading, size: 12.5 }, 0);
  flow.paragraph(inLanguage(settings.signerTitle, language), STYLES.small, 0);
}

function giftTables({ flow, gifts, donor, funds, language }: Draft): void {
  const words = WORDING[language];
  const fundName = (id: string): string => inLanguage(funds.get(id) ?? BLANK, language);
  const giver = ({ personId }: StandingGift): string | undefined =>
    donor.people.length > 1 ? donor.people.find(({ id }) => id === personId)?.firstName : undefined;
  const dayOf = ({ givenOn }: StandingGift): string => shownDay(givenOn, language, 'medium');
  function moneyRow(gift: StandingGift): string[] {
    const { lines, method, reference, cents } = gift;
    const shares = lines.map((line) =>
      lines.length > 1 ? `${fundName(line.fundId)} (${formatDollars(line.cents)})` : fundName(line.fundId),
    );
    const how = `${words.methods[method]} ${(method === 'check' && reference) || ''}`.trim();
    return [dayOf(gift), shares.join('\n'), [how, giver(gift)].filter(Boolean).join(' · '), formatDollars(cents)];
  }
  const money = gifts.filter(({ method }) => method !== 'inKind');
  const inKind = gifts.filter(({ method }) => method === 'inKind');
  if (money.length > 0)
    flow.table({
      heading: words.gifts,
      columns: [{ width: 84 }, { width: 184 }, { width: 122 }, { width: 78, align: 'right' }],
      titles: words.columns,
      rows: money.map(moneyRow),
      lastRow: [words.sum, '', '', formatDollars(sum(money.map(({ cents }) => cents)))],
    });
  if (inKind.length > 0)
    flow.table({
      heading: words.inKind,
      note: words.inKindNote,
      columns: [{ width: 84 }, { width: 384 }],
      titles: words.inKindColumns,
      rows: inKind.map((gift) => [dayOf(gift), [gift.description, giver(gift)].filter(Boolean).join(' · ')]),
    });
}

export function statementPages(paper: Stationery, statement: Statement, language: Language): PdfPage[] {
  const flow = new Flow(paper.fonts);
  const draft = { ...paper, ...statement, language, flow };
  legalLetterhead(flow.page, paper);
  foldMarks(flow.page);
  addressPanel(draft);
  letter(draft);
  giftTables(draft);
  return flow.finish(
    [paper.legalName, donorName(statement.donor, language), statement.year].join(' · '),
    WORDING[language].page,
  );
}

export interface StatementFile {
  name: string;
  mediaType: string;
  base64: string;
}

export async function statementFile(
  paper: Stationery,
  statement: Statement,
  language: Language,
): Promise<StatementFile> {
  const { title, fileName } = WORDING[language];
  const pdf = writePdf(
    { title: `${title} ${statement.year}`, author: paper.legalName, language },
    statementPages(paper, statement, language),
  );
  return {
    name: fileName(statement.year),
    mediaType: 'application/pdf',
    base64: (await buffer(pdf)).toString('base64'),
  };
}
