import { calendarYear, fingerprintOf, standingGifts, type StandingGift } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { keysOf, type Donor } from './donors.ts';
import { issuesOf } from './issues.ts';

export interface Statement {
  year: number;
  donor: Donor;
  gifts: StandingGift[];
  /** A hash of exactly these gifts, so that a correction made during rendering is still flagged. */
  fingerprint: string;
  /** The donor has been given one for this year that said something else. */
  isCorrected: boolean;
}

export async function statementsFor(ctx: Context, year: number, donors: Donor[]): Promise<Statement[]> {
  const personIds = donors.flatMap(({ people }) => people.map(({ id }) => id));
  const attached = await standingGifts(ctx, { ...calendarYear(year), personIds });
  const issues = await issuesOf(ctx, year, donors);
  const statements: Statement[] = [];
  for (const donor of donors) {
    const keys = keysOf(donor);
    const gifts = donor.guest
      ? await standingGifts(ctx, { ...calendarYear(year), guestEmail: donor.guest.email })
      : attached.filter(({ personId }) => keys.includes(personId ?? ''));
    const fingerprint = fingerprintOf(gifts.flatMap(({ id, lines }) => lines.map((line) => ({ ...line, giftId: id }))));
    const isCorrected = (issues.get(donor.id) ?? []).some((issue) => issue.fingerprint !== fingerprint);
    statements.push({ year, donor, gifts, fingerprint, isCorrected });
  }
  return statements;
}
