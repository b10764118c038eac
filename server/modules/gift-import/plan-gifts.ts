import { centsOf, givingTotals, MOST_FUNDS, standingGifts, type FundShare } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import type { ImportPlan } from '#platform/files/spreadsheet/importer.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import { isId } from '#platform/input.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { GiftImportChoices, GiftImportCounts } from './entities/gift-import.ts';
import { importErrors } from './errors.ts';
import { donorName, matchDonors, type NewDonor } from './match-donors.ts';
import { matchFunds, type FundMatch, type FundMatches } from './match-funds.ts';
import { matchRefunds, ownerOf, type Refundable } from './match-refunds.ts';
import { digestOf, readGiftFile, type GiftRow } from './read-gifts.ts';
import type { Step } from './step.ts';
import { fundKey } from './values.ts';

export interface GiftPlan extends ImportPlan {
  steps: Step[];
  newDonors: NewDonor[];
  funds: FundMatch[];
  counts: GiftImportCounts;
}

/** Identical rows are separate gifts, so a fingerprint includes the number of identical rows before it. */
function fingerprinter(): (gift: GiftRow) => string {
  const seen = new Map<string, number>();
  return ({ sourceId, givenOn, donor, lines, reference, description }) => {
    const details = [donor?.key, lines.map(({ fund }) => fundKey(fund)), reference, description];
    const likeness = digestOf(givenOn, centsOf(lines), sourceId ?? details);
    seen.set(likeness, (seen.get(likeness) ?? 0) + 1);
    return `${likeness}.${seen.get(likeness)}`;
  };
}

/** The fingerprints of rows that were imported before, and the ids of gifts that our own export names. */
async function alreadyHere({ db }: Context, steps: Step[]): Promise<Set<string | null>> {
  const rows = await db.query<{ mark: string }[]>(
    `SELECT fingerprint AS mark FROM gift_import_row WHERE fingerprint = ANY($1)
     UNION ALL SELECT id::text FROM gift WHERE id = ANY($2) AND NOT EXISTS (
       SELECT FROM gift_correction WHERE key = 'undone:' || gift.id::text)`,
    [steps.map(({ fingerprint }) => fingerprint), steps.map(({ gift }) => gift.sourceId).filter(isId)],
  );
  return new Set(rows.map(({ mark }) => mark));
}

/** Two of the file's funds may go to one of ours. */
function sharesOf({ lines }: GiftRow, funds: FundMatches): FundShare[] {
  const shares = lines.map(({ fund, cents }) => ({ fundId: funds.of(fund).id, cents }));
  return [...new Set(shares.map(({ fundId }) => fundId))].map((fundId) => ({
    fundId,
    cents: centsOf(shares.filter((share) => share.fundId === fundId)),
  }));
}

const peopleOf = (steps: Step[]): string[] => [...new Set(steps.flatMap(({ personId }) => personId ?? []))];

/**
 * Flags likely duplicates of gifts entered by hand or imported from another kind of file, which have no matching
 * fingerprint.
 */
async function flagLookAlikes(ctx: Context, added: Step[], problems: RowProblem[]): Promise<void> {
  const days = [...new Set(added.map(({ gift }) => gift.givenOn))].sort();
  const filter = { personIds: peopleOf(added), from: days[0], to: days.at(-1), isBeforeCorrections: true };
  const totals = await givingTotals(ctx, filter, ['giftId', 'personId', 'day']);
  const known = new Set(totals.map(({ personId, day, cents }) => `${personId} ${day} ${cents}`));
  await eachInTurns(added, ({ personId, gift: { donor, givenOn, row }, lines }) => {
    if (!donor || !known.has(`${personId} ${givenOn} ${centsOf(lines)}`)) return;
    const params = { name: donorName(donor), value: formatDollars(centsOf(lines)) };
    problems.push(...rowProblems(row, 'worthChecking', importErrors.GIFTS_LIKE_ANOTHER(undefined, params)));
  });
}

/** Excludes online gifts, whose refunds come from the processor. */
async function refundables(ctx: Context, added: Step[], refunds: Step[]): Promise<Refundable[]> {
  const earlier = await standingGifts(ctx, { personIds: peopleOf(refunds) });
  return [
    ...earlier.flatMap(({ id, source, personId, givenOn, reference, lines }) =>
      source === 'online' ? [] : { target: id, owner: personId ?? '', givenOn, marks: [reference], lines },
    ),
    ...added.map((step) => {
      const { givenOn, sourceId, reference } = step.gift;
      return { target: step, owner: ownerOf(step), givenOn, marks: [sourceId, reference], lines: step.lines };
    }),
  ];
}

export async function planGifts(ctx: Context, sheets: Sheet[], choices: GiftImportChoices): Promise<GiftPlan> {
  const { table, gifts, problems } = await readGiftFile(sheets, choices.reading ?? {}, ctx.now);
  const fingerprintOf = fingerprinter();
  const steps: Step[] = [];
  await eachInTurns(gifts, (gift) => {
    const outcome = centsOf(gift.lines) < 0 ? 'refund' : 'added';
    steps.push({ gift, fingerprint: fingerprintOf(gift), outcome, personId: null, lines: [] });
  });
  const known = await alreadyHere(ctx, steps);
  for (const step of steps)
    if (known.has(step.fingerprint) || known.has(step.gift.sourceId)) step.outcome = 'unchanged';
  const having = (...outcomes: Step['outcome'][]): Step[] => steps.filter(({ outcome }) => outcomes.includes(outcome));

  const fresh = having('added', 'refund').map(({ gift }) => gift);
  const [funds, donors] = [await matchFunds(ctx, fresh, choices), await matchDonors(ctx, fresh, problems)];
  if (funds.countAfter > MOST_FUNDS) {
    const error = importErrors.GIFTS_TOO_MANY_FUNDS(undefined, { limit: MOST_FUNDS });
    problems.push(...rowProblems(table.headingRow || 1, 'stopsImport', error));
  }
  await eachInTurns(having('added', 'refund'), (step) => {
    step.personId = donors.personIds.get(step.gift.donor?.key ?? '') ?? null;
    step.lines = sharesOf(step.gift, funds);
  });
  const added = having('added');
  await flagLookAlikes(ctx, added, problems);
  await matchRefunds(having('refund'), await refundables(ctx, added, having('refund')), problems);

  const givers = new Set(peopleOf(added));
  const newDonors = donors.added.filter(({ id }) => givers.has(id));
  const counts = {
    added: added.length,
    refunds: having('refund').length,
    unchanged: having('unchanged').length,
    leftOut: problems.filter(({ effect }) => effect === 'rowLeftOut').length,
    newDonors: newDonors.length,
    cents: centsOf(having('added', 'refund').flatMap(({ lines }) => lines)),
  };
  return { table, steps, newDonors, funds: funds.all.slice(0, MOST_FUNDS), counts, problems: inRowOrder(problems) };
}
