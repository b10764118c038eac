import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { recordGift } from '#modules/giving';
import { inTransaction } from '#platform/context.ts';
import { mutation } from './caller.ts';

const LINES = 'cents fund { name }';
const GIFT = `id givenOn depositedOn method reference note guestName cents donor { id name } lines { ${LINES} }
  corrections { cause reason authorName lines { ${LINES} } }`;
const BATCH = `batch { id version status cents canConfirm counterName confirmerName
  entries { key giftId cents donor { name } } byMethod { method count cents } byFund { ${LINES} } }`;

export const BATCH_CREATE = mutation('giftBatchCreate', { input: 'GiftBatchInput!' }, BATCH);
export const BATCH_UPDATE = mutation('giftBatchUpdate', { id: 'ID!', input: 'GiftBatchInput!' }, BATCH);
export const ENTRY_SAVE = mutation('giftBatchEntrySave', { batchId: 'ID!', input: 'GiftBatchEntryInput!' }, BATCH);
export const FINISH_COUNT = mutation('giftBatchFinishCount', { id: 'ID!', countedCents: 'Cents' }, BATCH);
export const CONFIRM = mutation('giftBatchConfirm', { id: 'ID!', version: 'Int' }, BATCH);
export const REVERSE = mutation('giftReverse', { id: 'ID!', input: 'GiftReversalInput!' }, `gift { ${GIFT} }`);
export const REINSTATE = mutation('giftReinstate', { id: 'ID!', reason: 'String!' }, `gift { ${GIFT} }`);
export const MOVE = mutation('giftMove', { id: 'ID!', input: 'GiftMoveInput!' }, `gift { ${GIFT} }`);
export const ATTACH = mutation(
  'giftAttach',
  { id: 'ID!', personId: 'ID', withSameEmail: 'Boolean! = false' },
  `gift { ${GIFT} }`,
);
export const DONOR_CREATE = mutation('donorCreate', { input: 'DonorInput!' }, 'donor { id name address }');
export const EXPORT = mutation('giftsExport', { filter: 'GiftFilterInput' }, 'fileName filePath');

export const fetchAs = ({ url, token }, path) => fetch(url + path, { headers: { authorization: `Bearer ${token}` } });

export async function exportedGifts(caller, filter?) {
  const response = await fetchAs(caller, (await caller.mutate(EXPORT, { filter })).filePath);
  return Buffer.from(await response.arrayBuffer());
}

export const BREEZE_GIVING = `Date,Batch,Payment ID,Person ID,First Name,Last Name,Amount,Fund(s),Method ID,Check Number,Note
01/04/2026,12,5001,9001,Grace,Kim,100.00,General Fund,Check,1042,
01/04/2026,12,5002,9002,José,Muñoz,"1,250.50","General Fund ($1,000.00), Missions ($250.50)",Cash,,Primicias
01/04/2026,12,5003,,Anonymous,,37.25,General Fund,Cash,,
01/18/2026,13,5004,9001,Grace,Kim,40.00,Missions,Credit/Debit Online,,
01/20/2026,14,5005,9001,Grace,Kim,-100.00,General Fund,Check,1042,Returned
`;

/** A treasurer, a second counter, and short ways to fill and read the ledger. */
export async function openLedger(site) {
  const treasurer = await site.as('treasurer', { fullName: 'Tess Treasurer' });
  const counter = await site.as('treasurer', { fullName: 'Carlos Counter' });
  const [tithes, missions, building] = (await site.guest().query('{ funds { id } }')).map(({ id }) => id);
  const linesOf = ({ cents, lines }) => lines ?? [{ fundId: tithes, cents }];
  const entry = ({ cents, lines, ...rest }) => ({
    key: randomUUID(),
    method: 'cash',
    lines: linesOf({ cents, lines }),
    ...rest,
  });

  async function openBatch(entries, receivedOn = '2026-06-07', depositedOn = receivedOn) {
    let { batch } = await treasurer.mutate(BATCH_CREATE, { input: { name: 'Offering', receivedOn, depositedOn } });
    for (const each of entries)
      ({ batch } = await treasurer.mutate(ENTRY_SAVE, { batchId: batch.id, input: entry(each) }));
    return batch;
  }

  const exportFile = (filter?, caller = treasurer) => exportedGifts(caller, filter);

  return {
    ...{ treasurer, counter, tithes, missions, building, entry, openBatch, exportFile },
    /** Through a batch. Returns the gifts' ids. */
    async count(...batch) {
      const { id, cents } = await openBatch(...batch);
      await treasurer.mutate(FINISH_COUNT, { id, countedCents: cents });
      return (await counter.mutate(CONFIRM, { id })).batch.entries.map(({ giftId }) => giftId);
    },
    /** As a payment's webhook does. */
    async giveOnline({ cents, lines, ...gift }) {
      const given = {
        key: randomUUID(),
        method: 'card',
        givenOn: '2026-06-07',
        lines: linesOf({ cents, lines }),
        ...gift,
      };
      return (await inTransaction(site.ctx(), (tx) => recordGift(tx, given))).gift;
    },
    async addDonor(name, details = {}) {
      const [firstName, lastName] = name.split(/ (?=\S+$)/);
      return (await treasurer.mutate(DONOR_CREATE, { input: { firstName, lastName, ...details } })).donor.id;
    },
    total: (filter?) =>
      treasurer.query('query ($filter: GiftFilterInput) { givingTotal(filter: $filter) }', { filter }),
    gifts: async (filter?) =>
      (
        await treasurer.query(
          `query ($filter: GiftFilterInput) { gifts(filter: $filter, first: 100) { nodes { ${GIFT} } } }`,
          { filter },
        )
      ).nodes,
    report: (year?, throughMonth?) =>
      treasurer.query(
        `query ($year: Int, $throughMonth: Int) { givingReport(year: $year, throughMonth: $throughMonth) { comparedThrough
          total { cents lastYearCents months lastYearMonths } funds { fund { name } cents lastYearCents months } } }`,
        { year, throughMonth },
      ),
    exported: async (filter?) => parse(await exportFile(filter), { bom: true, columns: true }),
  };
}
