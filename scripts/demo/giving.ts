import { Temporal } from 'temporal-polyfill';
import { churchToday } from '#modules/church';
import { allFunds } from '#modules/giving';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { inTransaction, type Context } from '#platform/context.ts';
import { addBatch, closeBatch, finishCount, saveEntry } from '#server/modules/giving/actions/batches.ts';
import { recordNewGifts, type NewGift } from '#server/modules/giving/actions/record-gift.ts';
import { reverseByHand } from '#server/modules/giving/actions/treasurer-corrections.ts';
import { Gift, type GiftMethod } from '#server/modules/giving/entities/gift.ts';
import { Pledge } from '#server/modules/giving/entities/pledge.ts';
import type { GiftBatchEntryInput } from '#server/modules/giving/graphql/batch-types.ts';
import { sampleEmail, sampleMember } from './accounts.ts';

/** A donor's name, how they give, the dollars, and how many Sundays apart. */
// prettier-ignore
const HABITS: [firstName: string, lastName: string, method: GiftMethod, dollars: number, weeks: number][] = [
  ['Rosa', 'Muñoz', 'cash', 40, 2], ['Luis', 'Muñoz', 'check', 150, 4], ['José', 'Peña', 'zelle', 220, 2],
  ['Daniel', 'Whitaker', 'check', 600, 4], ['Grace', 'Whitaker', 'check', 100, 9], ['Samuel', 'Okafor', 'check', 450, 4],
  ['Íñigo', 'Ibáñez', 'zelle', 75, 4], ['Margaret', 'O’Brien', 'check', 260, 4], ['Ramón', 'De la Cruz', 'cash', 80, 2],
  ['Mario', 'Castillo', 'check', 300, 4], ['Jesús', 'Hernández', 'cash', 60, 3], ['Esperanza', 'Sandoval', 'cash', 20, 2],
  ['Aram', 'Avakian', 'check', 1000, 13], ['Marcus', 'Johnson', 'zelle', 350, 4], ['Ruth', 'Tanaka', 'check', 125, 4],
];

interface Stage {
  /** Tithes, missions, building and benevolence. */
  funds: string[];
  donors: string[];
  lastSunday: Temporal.PlainDate;
}

type Entry = Omit<GiftBatchEntryInput, 'key'>;

const line = ({ funds }: Stage, fund: number, dollars: number): { fundId: string; cents: number } => ({
  fundId: funds[fund] ?? '',
  cents: dollars * 100,
});

/** What one Sunday brings. Giving grows a little each year and swells in December. */
function offering(stage: Stage, weeksAgo: number): (Entry & Pick<NewGift, 'lines'>)[] {
  const swell = (stage.lastSunday.subtract({ weeks: weeksAgo }).month === 12 ? 1.3 : 1) * (1 - weeksAgo / 700);
  const looseCash = { method: 'cash', lines: [line(stage, 0, 70 + ((weeksAgo * 37) % 90))] } as const;
  const envelopes = HABITS.flatMap(([, , method, dollars, weeks], donor) => {
    if ((weeksAgo + donor) % weeks !== 0) return [];
    const tithe = line(stage, 0, Math.round((dollars * swell) / 5) * 5);
    const extra =
      donor % 2 === 0 || donor < 4
        ? [line(stage, [2, 2, 1, 2, 3, 1][donor % 6] ?? 1, Math.ceil(dollars / 20) * 5)]
        : [];
    const reference = method === 'check' ? String(1400 + donor * 211 - Math.floor(weeksAgo / weeks)) : null;
    return { personId: stage.donors[donor], method, reference, lines: [tithe, ...extra] };
  });
  return [...envelopes, { ...looseCash, lines: [...looseCash.lines] }];
}

function history(stage: Stage, memberId: string): NewGift[] {
  const firstDay = stage.lastSunday.subtract({ years: 1 }).with({ month: 1, day: 1 });
  const weeks = Math.floor(firstDay.until(stage.lastSunday).days / 7);
  return Array.from({ length: weeks - 1 }, (_, index) => index + 2).flatMap((weeksAgo) => {
    const sunday = stage.lastSunday.subtract({ weeks: weeksAgo });
    const own = { personId: memberId, method: 'cash' as const, lines: [line(stage, 0, 50)] };
    return [...offering(stage, weeksAgo), ...(weeksAgo % 9 === 2 ? [own] : [])].map((entry, index) => ({
      ...entry,
      key: `demo:${weeksAgo}:${index}`,
      source: 'import' as const,
      givenOn: sunday.toString(),
      depositedOn: entry.method === 'zelle' ? null : sunday.add({ days: 1 }).toString(),
    }));
  });
}

async function actingAs(ctx: Context, role: string, name: string): Promise<Context> {
  const { id, fullName } = await ctx.db.findOneByOrFail(Account, { email: sampleEmail(role) });
  const actor = { ...ctx.actor, kind: 'admin', accountId: id, name: fullName ?? role } as const;
  return { ...ctx, actor, operation: { name, isAudited: false } };
}

async function enterBatch(tx: Context, stage: Stage, weeksAgo: number, more: Entry[]): Promise<string> {
  const sunday = stage.lastSunday.subtract({ weeks: weeksAgo });
  const entries = offering(stage, weeksAgo);
  // The open batch still lacks one envelope of $50.
  const countedCents = entries
    .flatMap(({ lines }) => lines)
    .reduce((total, { cents }) => total + cents, weeksAgo ? 0 : 5000);
  const days = { receivedOn: sunday.toString(), depositedOn: sunday.add({ days: 1 }).toString() };
  const { id } = await addBatch(await actingAs(tx, 'treasurer', 'giftBatchCreate'), {
    name: 'Sunday offering',
    countedCents,
    ...days,
  });
  const counter = await actingAs(tx, 'treasurer', 'giftBatchEntrySave');
  for (const [index, entry] of [...entries, ...more].entries())
    await saveEntry(counter, id, { ...entry, key: String(index) });
  return id;
}

/** Gifts since January of last year, with a returned check, a closed and an open batch, and pledges. */
export function addSampleGiving(ctx: Context): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const today = Temporal.PlainDate.from(await churchToday(tx));
    const people = await tx.db.find(Person);
    const stage: Stage = {
      funds: (await allFunds(tx)).map(({ id }) => id),
      donors: HABITS.map(
        ([first, last]) => people.find((each) => each.firstName === first && each.lastName === last)?.id ?? '',
      ),
      lastSunday: today.subtract({ days: today.dayOfWeek % 7 }),
    };
    await recordNewGifts(tx, history(stage, (await sampleMember(tx)).person.id));
    const check = await tx.db.findOneOrFail(Gift, { where: { personId: stage.donors[9] }, order: { givenOn: 'DESC' } });
    await reverseByHand(await actingAs(tx, 'treasurer', 'giftReverse'), check.id, {
      cause: 'returned',
      reason: 'Account closed',
    });

    const chairs: Entry = {
      personId: stage.donors[12],
      method: 'inKind',
      description: 'Twelve folding chairs',
      lines: [line(stage, 2, 0)],
    };
    const closed = await enterBatch(tx, stage, 1, [chairs]);
    await finishCount(await actingAs(tx, 'treasurer', 'giftBatchFinishCount'), closed);
    await closeBatch(await actingAs(tx, 'admin', 'giftBatchConfirm'), closed);
    await enterBatch(tx, stage, 0, []);

    const period = { startsOn: `${today.year - 1}-01-01`, endsOn: `${today.year + 1}-12-31` };
    const pledges = [
      [0, 2, 2400],
      [3, 2, 5000],
      [2, 1, 2000],
      [6, 2, 1200],
    ] as const;
    await tx.db.insert(
      Pledge,
      pledges.map(([donor, fund, dollars]) => ({
        personId: stage.donors[donor],
        isForHousehold: donor === 0,
        ...period,
        ...line(stage, fund, dollars),
      })),
    );
  });
}
