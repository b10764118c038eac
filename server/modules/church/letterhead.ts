import { LRUCache } from 'lru-cache';
import { loadImage, printCopy } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { COLORS, LEFT, RIGHT, STYLES } from '#platform/files/pdf/flow.ts';
import { loadFonts, type Fonts } from '#platform/files/pdf/fonts.ts';
import type { Box, PdfPage, Picture } from '#platform/files/pdf/page.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import type { Church } from './entities/church.ts';
import { churchDetails, oneLineAddress } from './queries/details.ts';

/** What is the same on all of the church's paper. */
export interface Letterhead {
  fonts: Fonts;
  church: Church;
  logo: Picture | undefined;
  today: string;
}

const logos = new LRUCache<string, Picture, Context>({
  max: 2,
  ignoreFetchAbort: true,
  async fetchMethod(id, _stale, { context: ctx }) {
    const image = await loadImage(ctx, id);
    return image ? printCopy(ctx, image, { width: 600, height: 300, fit: 'inside', quality: 92 }) : undefined;
  },
});

export async function letterhead(ctx: Context): Promise<Letterhead> {
  const church = await churchDetails(ctx);
  return {
    church,
    fonts: await loadFonts(),
    logo: church.logoId ? await logos.fetch(church.logoId, { context: ctx }) : undefined,
    today: dayAt(ctx.now, church.timeZone),
  };
}

const EMBLEM = { width: 36, height: 48 };

/** Morning light over the hills, in a church window. */
function emblem(pdf: PDFKit.PDFDocument, { x, y, height }: Box): void {
  pdf
    .save()
    .translate(x, y)
    .scale(height / EMBLEM.height);
  pdf.path('M0 48V18a18 18 0 0 1 36 0V48Z').clip();
  pdf.rect(0, 0, 36, 48).fill(COLORS.ink);
  pdf.circle(21, 27, 8.5).fill(COLORS.gold);
  pdf.path('M0 32Q10 25 20 32T36 31V48H0Z').fill(COLORS.clay);
  pdf.path('M0 42Q13 41 22 37T36 38V48H0Z').fill(COLORS.sage);
  pdf.restore();
}

/** Draws the logo, or the starter emblem, as large as fits the box. Returns the width that it took. */
export function drawLogo(page: PdfPage, { logo }: Letterhead, box: Box, align?: 'center'): number {
  const natural = logo ?? EMBLEM;
  const scale = Math.min(box.width / natural.width, box.height / natural.height);
  const [width, height] = [natural.width * scale, natural.height * scale];
  const place = {
    x: box.x + (align ? (box.width - width) / 2 : 0),
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
  if (logo) page.picture(logo, place);
  else page.draw((pdf) => emblem(pdf, place));
  return width;
}

/** Fills the top 110 points of an upright page. */
export function drawLetterhead(
  page: PdfPage,
  paper: Letterhead,
  name = paper.church.name,
  detail?: string | null,
): void {
  const { church } = paper;
  const x = LEFT + 14 + drawLogo(page, paper, { x: LEFT, y: 46, width: 120, height: 48 });
  page.text(name, x, 65, STYLES.title, RIGHT - x);
  page.text(oneLineAddress(church), x, 80, STYLES.small, RIGHT - x);
  page.text(
    [shownPhone(church.phone), church.email, detail].filter(Boolean).join(' · '),
    x,
    93,
    STYLES.small,
    RIGHT - x,
  );
  page.rule(LEFT, RIGHT, 110, COLORS.gold, 1.5);
}
