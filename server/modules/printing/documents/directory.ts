import pLimit from 'p-limit';
import { drawLogo, oneLineAddress, type Letterhead } from '#modules/church';
import { initialsOf } from '#modules/identity';
import { printCopy } from '#modules/media';
import { COLORS, STYLES } from '#platform/files/pdf/flow.ts';
import { PAPER, PdfPage, type Box, type Picture } from '#platform/files/pdf/page.ts';
import type { Language } from '#platform/text/locale.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { shownDay } from '#platform/time/shown-day.ts';
import type { Planner } from '../plan.ts';
import { directoryCards, type Card } from '../queries/directory-cards.ts';
import { drawFitted, type Line } from './fitted.ts';
import { FOR_STAFF, inGroupsOf, PAGE_NUMBER } from './layout.ts';

const TITLE = { en: 'Church Directory', es: 'Directorio de la iglesia' };
const FOR_MEMBERS = {
  en: 'For our church family only. Please do not share it or use it for business.',
  es: 'Solo para la familia de la iglesia. No lo comparta ni lo use con fines comerciales.',
};

const [LEFT, RIGHT, TOP] = [48, 564, 92];
const GRID = { columns: 2, rows: 6, width: 250, pitch: 266, height: 108 };
const PORTRAIT = { width: 76, height: 94 };
/** 225 dots an inch, from the smallest stored size. */
const PIXELS = { width: 238, height: 294, fit: 'cover', quality: 72 } as const;

/** For all directories together, which leaves the rest of libuv's threads to the site. */
const resizing = pLimit(2);

function arch({ x, y, width, height }: Box): string {
  const radius = width / 2;
  return `M${x} ${y + height}V${y + radius}a${radius} ${radius} 0 0 1 ${width} 0V${y + height}Z`;
}

function cover(paper: Letterhead, note: string, language: Language): PdfPage {
  const { church, fonts, today } = paper;
  const page = new PdfPage(fonts);
  const [middle, align] = [PAPER.width / 2, 'center'] as const;
  page.draw((pdf) => {
    pdf
      .path(arch({ x: 96, y: 84, width: 420, height: 560 }))
      .lineWidth(2)
      .stroke(COLORS.gold);
    pdf
      .path(arch({ x: 104, y: 92, width: 404, height: 544 }))
      .lineWidth(0.5)
      .stroke(COLORS.ink);
  });
  drawLogo(page, paper, { x: middle - 110, y: 190, width: 220, height: 110 }, align);
  page.text(church.name, middle, 360, { ...STYLES.title, size: 22, color: COLORS.clay, align }, 360);
  page.text(TITLE[language], middle, 412, { ...STYLES.title, size: 36, align }, 360);
  page.text(shownDay(today, language, 'long'), middle, 446, { ...STYLES.body, size: 13, align });
  page.text(oneLineAddress(church), middle, 586, { ...STYLES.small, size: 11, align }, 360);
  page.text(
    [shownPhone(church.phone), church.email].filter(Boolean).join(' · '),
    middle,
    602,
    { ...STYLES.small, size: 11, align },
    360,
  );
  page.text(note, middle, 684, { ...STYLES.label, size: 11, align }, 420);
  return page;
}

function drawCard(page: PdfPage, { name, lines }: Card, picture: Picture | undefined, place: number): void {
  // Down the first column, then the second.
  const [x, y] = [LEFT + Math.floor(place / GRID.rows) * GRID.pitch, TOP + (place % GRID.rows) * GRID.height];
  const frame = { x, y, ...PORTRAIT };
  if (picture) {
    page.draw((pdf) => pdf.save().path(arch(frame)).clip());
    page.picture(picture, frame);
    page.draw((pdf) => pdf.restore());
  } else {
    page.draw((pdf) => pdf.path(arch(frame)).lineWidth(0.75).fillAndStroke(COLORS.cream, COLORS.gold));
    page.text(
      initialsOf(name),
      x + frame.width / 2,
      y + 60,
      { ...STYLES.title, size: 24, color: COLORS.clay, align: 'center' },
      60,
    );
  }
  const details = lines.map((line): Line => [line, STYLES.row]);
  const beside = { ...frame, x: x + frame.width + 12, width: GRID.width - frame.width - 12 };
  drawFitted(page, [[name, { ...STYLES.heading, size: 13 }], ...details], beside, 0.95);
}

export const directory: Planner = async (ctx, order) => {
  const { language } = ctx;
  const { people, leftOut, cardOf } = await directoryCards(ctx, order);
  const note = (order.edition === 'office' ? FOR_STAFF : FOR_MEMBERS)[language];
  const sheets = [...inGroupsOf(GRID.columns * GRID.rows, people)];

  async function* pages(paper: Letterhead): AsyncGenerator<PdfPage> {
    yield cover(paper, note, language);
    for (const [index, sheet] of sheets.entries()) {
      const cards = await Promise.all(sheet.map(cardOf));
      const pictures = await resizing.map(cards, ({ photo }) => (photo ? printCopy(ctx, photo, PIXELS) : undefined));
      const page = new PdfPage(paper.fonts);
      const x = LEFT + 10 + drawLogo(page, paper, { x: LEFT, y: 38, width: 80, height: 28 });
      page.text(paper.church.name, x, 57, STYLES.heading, RIGHT - x - 130);
      page.text(TITLE[language], RIGHT, 57, { ...STYLES.label, size: 10.5, align: 'right' });
      page.rule(LEFT, RIGHT, 75, COLORS.gold, 1.5);
      cards.forEach((card, place) => drawCard(page, card, pictures[place], place));
      page.text(note, LEFT, 756, { ...STYLES.small, size: 8.5 });
      page.text(PAGE_NUMBER[language](index + 1, sheets.length), RIGHT, 756, {
        ...STYLES.small,
        size: 8.5,
        align: 'right',
      });
      yield page;
    }
  }
  return { title: TITLE[language], count: people.length, leftOut, pages };
};
