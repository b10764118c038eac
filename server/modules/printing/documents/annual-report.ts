import { churchToday, type Letterhead } from '#modules/church';
import { COLORS, LEFT, RIGHT, STYLES, type Flow } from '#platform/files/pdf/flow.ts';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { ReportContent, ReportFigure } from '#platform/report-section.ts';
import type { Language } from '#platform/text/locale.ts';
import { shownDay } from '#platform/time/shown-day.ts';
import { printingErrors } from '../errors.ts';
import type { Planner } from '../plan.ts';
import { reportSections } from '../queries/report-sections.ts';
import { footerOf, PAGE_NUMBER, titledFlow } from './layout.ts';

const WORDING = {
  en: {
    title: (year: number) => `Annual report ${year}`,
    about: (last: string) => `From January 1 to ${last}.`,
    partYear: 'Last year’s figures are for the same days.',
    asOf: 'as of',
  },
  es: {
    title: (year: number) => `Informe anual ${year}`,
    about: (last: string) => `Del 1 de enero al ${last}.`,
    partYear: 'Las cifras del año anterior son del mismo período.',
    asOf: 'al',
  },
};

const WIDTH = RIGHT - LEFT;
const [HEADING_HEIGHT, TILE_HEIGHT, CHART_HEIGHT] = [46, 72, 112];
const [GAP, FIGURE_COLUMN] = [8, 96];

const shown = (value: number, isCents?: boolean): string =>
  isCents ? formatDollars(value) : value.toLocaleString('en-US');

function drawFigures(flow: Flow, figures: (ReportFigure & { note: string })[], language: Language): void {
  const { page } = flow;
  const [y, lower] = [flow.y, figures.some(({ note }) => note) ? 0 : 6];
  const width = (WIDTH - GAP * (figures.length - 1)) / figures.length;
  figures.forEach(({ label, value, isCents, note }, index) => {
    const x = LEFT + index * (width + GAP);
    const [middle, room, align] = [x + width / 2, width - 12, 'center'] as const;
    page.draw((pdf) =>
      pdf.roundedRect(x, y, width, TILE_HEIGHT, 8).lineWidth(0.75).fillAndStroke(COLORS.cream, COLORS.gold),
    );
    page.text(shown(value, isCents), middle, y + lower + 31, { ...STYLES.title, size: 24, align }, room);
    page.text(label[language], middle, y + lower + 48, { ...STYLES.label, size: 10, align }, room);
    page.text(note, middle, y + 62, { ...STYLES.small, size: 8.5, align }, room);
  });
  flow.y += TILE_HEIGHT + 10;
}

function drawChart(
  flow: Flow,
  { label, days, isCents }: NonNullable<ReportContent['chart']>,
  language: Language,
): void {
  const months = Array.from({ length: 12 }, (_, month) =>
    days.reduce((sum, { day, total }) => (Number(day.slice(5, 7)) === month + 1 ? sum + total : sum), 0),
  );
  const most = Math.max(...months);
  if (most <= 0) return;
  flow.makeRoom(CHART_HEIGHT);
  const { page, y } = flow;
  const [base, step] = [y + CHART_HEIGHT - 18, WIDTH / months.length];
  const caption = { ...STYLES.small, size: 8.5, align: 'center' } as const;
  const names = new Intl.DateTimeFormat(`${language}-US`, { month: 'short', timeZone: 'UTC' });
  page.text(label[language], LEFT, y + 12, STYLES.label);
  months.forEach((total, month) => {
    const [x, height] = [LEFT + step * (month + 0.5), (Math.max(0, total) / most) * 62];
    const figure = isCents ? formatDollars(Math.round(total / 100) * 100, 'short') : shown(total);
    if (height > 0) page.draw((pdf) => pdf.rect(x - 11, base - height, 22, height).fill(COLORS.sage));
    if (total !== 0) page.text(figure, x, base - height - 4, { ...caption, color: COLORS.ink }, step - 3);
    page.text(names.format(Date.UTC(2000, month)), x, base + 12, caption);
  });
  page.rule(LEFT, RIGHT, base, COLORS.muted);
  flow.y += CHART_HEIGHT;
}

async function drawTable(
  flow: Flow,
  { titles, rows }: NonNullable<ReportContent['table']>,
  language: Language,
): Promise<void> {
  if (rows.length === 0) return;
  const figureColumns = titles.slice(1).map(() => ({ width: FIGURE_COLUMN, align: 'right' as const }));
  await flow.longTable({
    columns: [{ width: WIDTH - FIGURE_COLUMN * figureColumns.length }, ...figureColumns],
    titles: titles.map((title) => title[language]),
    rows: rows.map((cells) => cells.map((cell) => (typeof cell === 'number' ? shown(cell) : (cell ?? '–')))),
  });
}

export const annualReport: Planner = async (ctx, order) => {
  const { language } = ctx;
  const words = WORDING[language];
  const today = await churchToday(ctx);
  const year = order.year ?? Number(today.slice(0, 4));
  const days = { from: `${year}-01-01`, to: today < `${year}-12-31` ? today : `${year}-12-31` };
  if (days.from > today) throw printingErrors.PRINT_YEAR_NOT_BEGUN('year');
  const before = { from: `${year - 1}-01-01`, to: `${year - 1}${days.to.slice(4).replace('02-29', '02-28')}` };
  const sections = reportSections(ctx).filter(({ key }) => !order.withoutSections.includes(key));

  async function* pages(paper: Letterhead): AsyncGenerator<PdfPage> {
    const about = [words.about(shownDay(days.to, language, 'long')), days.to < `${year}-12-31` ? words.partYear : ''];
    const flow = titledFlow(paper, words.title(year), about.join(' '));
    for (const { title, read } of sections) {
      const [{ figures, chart, table }, earlier] = [await read(ctx, days), await read(ctx, before)];
      // A year before the records began was not a year of nothing.
      const wasRecorded = earlier.figures.some(({ value, isCurrent }) => value !== 0 && !isCurrent);
      const noted = figures.map((figure, index) => {
        const compared = wasRecorded ? `${year - 1}: ${shown(earlier.figures[index]?.value ?? 0, figure.isCents)}` : '';
        return {
          ...figure,
          note: figure.isCurrent ? `${words.asOf} ${shownDay(today, language, 'medium')}` : compared,
        };
      });
      const hasBars = chart?.days.some(({ total }) => total > 0);
      if (!flow.makeRoom(HEADING_HEIGHT + TILE_HEIGHT + 10 + (hasBars ? CHART_HEIGHT : table?.rows.length ? 60 : 0)))
        flow.y += 16;
      flow.paragraph(title[language], { ...STYLES.title, size: 18 });
      drawFigures(flow, noted, language);
      if (chart) drawChart(flow, chart, language);
      if (table) await drawTable(flow, table, language);
    }
    yield* flow.finish(footerOf(paper, words.title(year), language), PAGE_NUMBER[language]);
  }
  return { title: words.title(year), count: sections.length, pages };
};
