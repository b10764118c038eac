import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { oneLineAddress } from '#modules/church';
import { PAPER, type PdfPage } from '#platform/files/pdf/page.ts';
import { COLORS, LEFT, RIGHT, STYLES } from './flow.ts';
import type { Stationery } from './stationery.ts';

const ARCH = 'M0 48V18a18 18 0 0 1 36 0V48Z';

export const shownPhone = (phone: string): string => parsePhoneNumberFromString(phone)?.formatNational() ?? phone;

/** Morning light over the hills, in a church window. */
function emblem(pdf: PDFKit.PDFDocument): void {
  pdf.save().translate(LEFT, 46).path(ARCH).clip();
  pdf.rect(0, 0, 36, 48).fill(COLORS.ink);
  pdf.circle(21, 27, 8.5).fill(COLORS.gold);
  pdf.path('M0 32Q10 25 20 32T36 31V48H0Z').fill(COLORS.clay);
  pdf.path('M0 42Q13 41 22 37T36 38V48H0Z').fill('#2F6150');
  pdf.restore();
}

export function letterhead(page: PdfPage, { church, legalName, settings: { ein } }: Stationery): void {
  const x = LEFT + 50;
  page.draw(emblem);
  page.text(legalName, x, 65, STYLES.title, RIGHT - x);
  page.text(oneLineAddress(church), x, 80, STYLES.small, RIGHT - x);
  page.text(
    [shownPhone(church.phone), church.email, ein && `EIN ${ein}`].filter(Boolean).join(' · '),
    x,
    93,
    STYLES.small,
    RIGHT - x,
  );
  page.rule(LEFT, RIGHT, 110, COLORS.gold, 1.5);
}

export function foldMarks(page: PdfPage): void {
  for (const third of [1, 2]) page.rule(18, 30, (PAPER.height * third) / 3, COLORS.muted);
}
