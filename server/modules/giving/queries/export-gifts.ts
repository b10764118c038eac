import { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { csvInParts, type ExportCell } from '#platform/files/spreadsheet/write-file.ts';
import { plainDollars } from '#platform/money/dollars.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Batch } from '../entities/batch.ts';
import { Gift } from '../entities/gift.ts';
import { METHOD_NAMES } from '../wording.ts';
import { allFunds } from './funds.ts';
import { sharesByGift } from './standing-gifts.ts';
import { whereGifts, type LedgerFilter } from './totals.ts';

/** Small enough that other requests are answered between two parts. */
const PART = 2000;

const SELECTION = {
  id: 'gift.id',
  givenOn: 'gift.given_on',
  depositedOn: 'gift.deposited_on',
  firstName: 'coalesce(person.first_name, gift.guest_name)',
  lastName: 'person.last_name',
  email: 'CASE WHEN gift.person_id IS NULL THEN gift.guest_email ELSE person.email END',
  method: 'gift.method',
  reference: 'gift.reference',
  description: 'gift.description',
  note: 'gift.note',
  batch: 'batch.name',
  personId: 'gift.person_id',
};

type Row = Record<keyof typeof SELECTION, string | null> & Pick<Gift, 'id' | 'givenOn' | 'method'>;
type Cell = keyof Row | 'amount' | 'fund';

const COLUMNS: [cell: Cell, en: string, es: string][] = [
  ['givenOn', 'Date', 'Fecha'],
  ['firstName', 'First Name', 'Nombre'],
  ['lastName', 'Last Name', 'Apellidos'],
  ['amount', 'Amount', 'Cantidad'],
  ['fund', 'Fund', 'Fondo'],
  ['method', 'Method', 'Método'],
  ['reference', 'Reference', 'Referencia'],
  ['depositedOn', 'Deposit Date', 'Fecha de depósito'],
  ['batch', 'Batch', 'Lote'],
  ['description', 'Gift in Kind', 'Donativo en especie'],
  ['note', 'Note', 'Nota'],
  ['email', 'Email', 'Correo electrónico'],
  ['id', 'Gift ID', 'ID de donativo'],
  ['personId', 'Person ID', 'ID de persona'],
];

function giftsAfter({ db }: Context, filter: LedgerFilter, last: Row | undefined): Promise<Row[]> {
  const query = db
    .createQueryBuilder(Gift, 'gift')
    .withDeleted()
    .leftJoin(Person, 'person', 'person.id = gift.person_id')
    .leftJoin(Batch, 'batch', 'batch.id = gift.batch_id')
    .select(Object.entries(SELECTION).map(([name, column]) => `${column} AS "${name}"`));
  if (last) query.andWhere('(gift.given_on, gift.id) > (:givenOn, :id)', { givenOn: last.givenOn, id: last.id });
  return whereGifts(query, filter).orderBy('gift.given_on').addOrderBy('gift.id').limit(PART).getRawMany<Row>();
}

async function* exportRows(tx: Context, filter: LedgerFilter): AsyncGenerator<ExportCell[][]> {
  const { language } = tx;
  // The planner may choose a full table scan for one part, and would repeat it for every part.
  await tx.db.query('SET LOCAL enable_seqscan = off');
  const funds = new Map((await allFunds(tx)).map(({ id, name }) => [id, inLanguage(name, language)]));
  yield [COLUMNS.map(([, en, es]) => ({ en, es })[language])];
  for (let gifts = await giftsAfter(tx, filter, undefined); gifts.length > 0;) {
    const shares = await sharesByGift(tx, { giftIds: gifts.map(({ id }) => id), fundId: filter.fundId });
    yield gifts.flatMap((gift) =>
      (shares.get(gift.id) ?? []).map(({ fundId, cents }) => {
        const method = METHOD_NAMES[gift.method][language];
        const amount = gift.method === 'inKind' ? null : plainDollars(cents);
        const cells = { ...gift, method, amount, fund: funds.get(fundId) ?? null };
        return COLUMNS.map(([cell]) => cells[cell]);
      }),
    );
    gifts = await giftsAfter(tx, filter, gifts.at(-1));
  }
}

/** A row for each gift and fund as it stands, so that the Amount column adds up to every other total. */
export function writeGifts(
  ctx: Context,
  filter: LedgerFilter,
  send: (csv: AsyncIterable<Buffer>) => Promise<void>,
): Promise<void> {
  // One snapshot, so that a batch that closes meanwhile is in the file whole or not at all.
  return ctx.db.transaction('REPEATABLE READ', (db) => send(csvInParts(exportRows({ ...ctx, db }, filter))));
}
