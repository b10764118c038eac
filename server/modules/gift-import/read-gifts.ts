import { createHash } from 'node:crypto';
import { centsOf, lastGiftDay, LONGEST_FUND_NAME, type Gift } from '#modules/giving';
import { plainKey, readId, splitFullName } from '#modules/people-transfer';
import { commonErrors, UserError } from '#platform/errors.ts';
import { cellErrors } from '#platform/files/spreadsheet/errors.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { firstListed, rowReaders, type ReadCell, type RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import { readTable, type Reading, type Table } from '#platform/files/spreadsheet/table.ts';
import { isBlankMark, isPlaceholder, plainWord, readEmails, yesOrNoIn } from '#platform/files/spreadsheet/values.ts';
import { line } from '#platform/input.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { GIFTS_FORMAT, type GiftField } from './columns.ts';
import { importErrors } from './errors.ts';
import {
  fundKey,
  isNotReceived,
  neverArrived,
  readAmount,
  readGiftDay,
  readMethod,
  readSplit,
  type NamedShare,
} from './values.ts';

export interface NamedDonor {
  /** The same for every row that names the donor this way. */
  key: string;
  sourceId: string | null;
  firstName: string;
  lastName: string;
  email: string | null;
}

/** One gift as the file has it. Its lines are negative when it is a refund. */
export interface GiftRow extends Pick<
  Gift,
  'givenOn' | 'depositedOn' | 'method' | 'reference' | 'description' | 'note'
> {
  row: number;
  sourceId: string | null;
  donor: NamedDonor | null;
  lines: NamedShare[];
}

/** All that a file says, before it is compared with the ledger. */
export interface GiftFile {
  table: Table<GiftField>;
  gifts: GiftRow[];
  problems: RowProblem[];
}

type Row = RowReader<GiftField>;

/** With the status that says that its money did not stay, which only a refund can have and be kept. */
type MarkedRow = GiftRow & { mark: string | null };

/** The rows that are left out for their status, by `paymentKey`. */
type Unpaid = Map<string, Pick<GiftRow, 'row' | 'givenOn'>[]>;

const ANONYMOUS =
  /^(anonymous|anonim[oa]|unknown|desconocido|loose( cash| offering| plate)?|efectivo suelto|ofrenda suelta)( \1| donor| giver)?$/;

export const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 24);

const nameOf =
  (limit: number): ReadCell<string> =>
  (value, doubt) => {
    if (/\p{L}\?\p{L}/u.test(value)) doubt(cellErrors.CELL_LOST_LETTERS(undefined, { value }));
    return line(limit)(value);
  };

function readDonor(row: Row): NamedDonor | null {
  const [first, last, full] = (['firstName', 'lastName', 'fullName'] as const).map(
    (field) => row.first(field, nameOf(120), isBlankMark) ?? '',
  );
  const { firstName, lastName } =
    full && !(first && last) ? splitFullName(full) : { firstName: first ?? '', lastName: last ?? '' };
  const [sourceId, email] = [row.first('personId', readId), row.first('email', firstListed(readEmails))];
  const name = `${firstName} ${lastName}`.trim();
  if (ANONYMOUS.test(plainWord(name)) || !(name || sourceId || email)) return null;
  return { key: digestOf(sourceId, plainKey(name), sourceId ? null : email), sourceId, firstName, lastName, email };
}

/** Reads a required cell. Its error is thrown, so that the whole row is skipped. */
function essential<Value>(row: Row, field: GiftField, read: ReadCell<Value>): Value | null {
  const text = row.first(field, (value) => value, isBlankMark);
  return text === null ? null : read(text, (error) => row.report('worthChecking', error), '');
}

function readLines(value: string | null, total: number, doubt: (error: UserError) => void): NamedShare[] {
  if (!value) return [{ fund: null, cents: total }];
  const parts = (total !== 0 && readSplit(value, total)) || [{ fund: value, cents: total }];
  if (centsOf(parts) !== total)
    throw importErrors.GIFTS_SPLIT_DIFFERS(undefined, { value, total: formatDollars(total) });
  if (parts.some(({ fund }) => (fund?.length ?? 0) > LONGEST_FUND_NAME)) {
    throw commonErrors.TOO_LONG(undefined, { limit: LONGEST_FUND_NAME });
  }
  nameOf(Infinity)(value, doubt, '');
  return parts;
}

/** A date, a reason or an amount under "Voided" is a yes. */
const isNo = (value: string): boolean =>
  yesOrNoIn(value) === false || (isPlaceholder(value.replace('$', '')) && !yesOrNoIn(value));

/** A refund is not the other half of an attempt that failed. */
const paymentKey = (donor: NamedDonor | null, cents: number, mark: string | null): string =>
  [donor?.key, Math.abs(cents), neverArrived(mark ?? '')].join(' ');

/** A row whose money did not arrive, or went back, is thrown out and added to `unpaid`. */
function readGift(row: Row, readDay: ReadCell<string>, unpaid: Unpaid): MarkedRow {
  const doubt = (error: UserError): void => row.report('worthChecking', error);
  const givenOn = essential(row, 'date', readDay);
  if (!givenOn) throw importErrors.GIFTS_NO_DATE();
  const written = essential(row, 'amount', readAmount) ?? 0;
  const status = row.first('status', line(Infinity), isBlankMark);
  const [mark = status && isNotReceived(status) ? status : null] = row.all(
    'notReceived',
    (value, _, heading) => (isNo(value) ? null : heading),
    isBlankMark,
  );
  const donor = readDonor(row);
  if (mark && written >= 0) {
    unpaid.getOrInsert(paymentKey(donor, written, mark), []).push({ row: row.number, givenOn });
    throw importErrors.GIFTS_NOT_RECEIVED(undefined, { value: mark });
  }
  const reference = row.first('reference', readId);
  const method = row.all('method', readMethod).find(Boolean) ?? (reference ? 'check' : 'other');
  const isInKind = method === 'inKind' && written >= 0;
  if (written === 0 && !isInKind) throw importErrors.GIFTS_NO_AMOUNT();
  const lines = readLines(row.first('fund', line(Infinity), isBlankMark), isInKind ? 0 : written, doubt);
  const notes = row.all('note', line(1000), isBlankMark);
  const value = isInKind && written > 0 ? formatDollars(written) : null;
  if (value) doubt(importErrors.GIFTS_IN_KIND_VALUE(undefined, { value }));
  return {
    ...{ row: row.number, givenOn, method, reference, lines, mark },
    sourceId: row.first('giftId', readId),
    depositedOn: row.first('depositDate', readDay),
    donor,
    description: isInKind ? (row.first('description', line(300), isBlankMark) ?? notes[0] ?? null) : null,
    note: [...new Set(notes), value].filter(Boolean).join(' · ') || null,
  };
}

/** "General, Missions" could be one fund's name, unless the file also has one of its parts alone. */
function withoutUnstatedSplits(gifts: GiftRow[], problems: RowProblem[]): GiftRow[] {
  const names = [...new Set(gifts.flatMap(({ lines }) => lines.map(({ fund }) => fund ?? '')))];
  const keys = new Set(names.filter(Boolean).map(fundKey));
  const lists = new Set(
    names.filter(
      (name) =>
        /[,;|]/.test(name) &&
        name.split(/ ?[,;|] ?/).some((part) => keys.has(fundKey(part)) && fundKey(part) !== fundKey(name)),
    ),
  );
  return gifts.filter(({ row, lines }) => {
    const value = lines[0]?.fund ?? '';
    if (lists.has(value))
      problems.push(...rowProblems(row, 'rowLeftOut', importErrors.GIFTS_SPLIT_UNSTATED(undefined, { value })));
    return !lists.has(value);
  });
}

/** The refund of a row that is left out would otherwise take its money from another of the donor's gifts. */
function withoutTheirRefunds(gifts: MarkedRow[], unpaid: Unpaid, problems: RowProblem[]): GiftRow[] {
  return gifts.flatMap(({ mark, ...gift }) => {
    const cents = centsOf(gift.lines);
    const alike = (cents < 0 && unpaid.get(paymentKey(gift.donor, cents, mark))) || [];
    const original = alike.findLast(({ givenOn }) => givenOn <= gift.givenOn);
    if (!original) return gift;
    alike.splice(alike.lastIndexOf(original), 1);
    const error = importErrors.GIFTS_REFUND_OF_UNPAID(undefined, { row: original.row });
    problems.push(...rowProblems(gift.row, 'rowLeftOut', error));
    return [];
  });
}

export async function readGiftFile(sheets: Sheet[], reading: Reading, now: Date): Promise<GiftFile> {
  const table = await readTable(sheets, GIFTS_FORMAT, reading);
  const stop = (error: UserError): RowProblem[] => rowProblems(table.headingRow || 1, 'stopsImport', error);
  const lacks = (field: GiftField): boolean => !table.columns.some((column) => column.field === field);
  const missing = [
    ...(lacks('date') ? stop(importErrors.GIFTS_NO_DATE_COLUMN()) : []),
    ...(lacks('amount') ? stop(importErrors.GIFTS_NO_AMOUNT_COLUMN()) : []),
  ];
  if (missing.length > 0) return { table, gifts: [], problems: missing };

  const problems = [...table.problems];
  const readerOf = rowReaders(table, problems);
  const lastDay = lastGiftDay(now);
  const readDay: ReadCell<string> = (value, doubt) => readGiftDay(value, table.dates.order, lastDay, doubt);
  const read: MarkedRow[] = [];
  const unpaid: Unpaid = new Map();
  await eachInTurns(table.rows, (cells) => {
    const row = readerOf(cells);
    try {
      read.push(readGift(row, readDay, unpaid));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      row.report('rowLeftOut', error);
    }
  });
  const gifts = withoutUnstatedSplits(withoutTheirRefunds(read, unpaid, problems), problems);
  if (gifts.length === 0) problems.push(...stop(importErrors.GIFTS_NONE()));
  // "Refund" is no news on a refund, or on a row that is left out.
  const received = new Set(gifts.flatMap(({ row, lines }) => (centsOf(lines) < 0 ? [] : row)));
  const told = problems.filter(({ row, code }) => code !== 'CELL_ALARMING' || received.has(row));
  return { table, gifts, problems: inRowOrder(told) };
}
