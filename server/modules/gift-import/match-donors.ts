import { randomUUID } from 'node:crypto';
import { canBeDonor } from '#modules/giving';
import { detailIsVouched, type Person } from '#modules/people';
import { plainKey } from '#modules/people-transfer';
import type { Context } from '#platform/context.ts';
import type { UserError } from '#platform/errors.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { importErrors } from './errors.ts';
import type { GiftRow, NamedDonor } from './read-gifts.ts';

export type NewDonor = Pick<NamedDonor, 'firstName' | 'lastName' | 'email'> & { id: string };

type KnownPerson = Pick<Person, 'id' | 'firstName' | 'lastName' | 'suffix' | 'email' | 'addressTrust'>;

export interface DonorMatches {
  /** By the donor's key. Null leaves the gifts as a guest's. */
  personIds: Map<string, string | null>;
  added: NewDonor[];
}

export const donorName = ({ firstName, lastName, email }: NamedDonor): string =>
  `${firstName} ${lastName}`.trim() || (email ?? '');

const nameKey = ({ firstName, lastName, email }: NamedDonor | KnownPerson): string =>
  plainKey(firstName + lastName) || (email ?? '');

/** An unconfirmed email may be another donor's, and would match her gifts to this record. */
function knownDonors(ctx: Context): Promise<KnownPerson[]> {
  return ctx.db.query(
    `SELECT id, first_name AS "firstName", last_name AS "lastName", suffix, address_trust AS "addressTrust",
       CASE WHEN ${detailIsVouched('email', 'admin:giving')} THEN email END AS email
     FROM person WHERE ${canBeDonor(ctx)}`,
  );
}

async function earlierMatches({ db }: Context): Promise<Map<string, string>> {
  const rows = await db.query<{ key: string; id: string }[]>(
    `SELECT donor_key AS key, min(person_id::text) AS id FROM gift_import_row JOIN gift ON gift.id = gift_id
     WHERE donor_key IS NOT NULL GROUP BY 1 HAVING count(DISTINCT person_id) = 1`,
  );
  return new Map(rows.map(({ key, id }) => [key, id]));
}

/**
 * A gift shows in its donor's history, so a doubtful match stays a guest gift. A record made by a public form could be
 * a stranger's under this name, so its email must match too.
 */
export async function matchDonors(ctx: Context, gifts: GiftRow[], problems: RowProblem[]): Promise<DonorMatches> {
  const earlier = await earlierMatches(ctx);
  const ids = new Set<string | null>();
  const namesakes = new Map<string, KnownPerson[]>();
  await eachInTurns(await knownDonors(ctx), (person) => {
    ids.add(person.id);
    for (const key of new Set([nameKey(person), nameKey(person) + plainKey(person.suffix), person.email ?? '']))
      if (key) namesakes.getOrInsert(key, []).push(person);
  });
  const firstRows = new Map<string, [NamedDonor, number]>();
  const sourceIds = new Map<string, Set<string>>();
  await eachInTurns(gifts, ({ donor, row }) => {
    if (!donor || firstRows.has(donor.key)) return;
    firstRows.set(donor.key, [donor, row]);
    if (donor.sourceId) sourceIds.getOrInsert(nameKey(donor), new Set()).add(donor.sourceId);
  });
  const added = new Map<string, NewDonor>();

  function match(donor: NamedDonor, doubt: (error: UserError) => null): string | null {
    const { key, sourceId, firstName, lastName, email } = donor;
    const known = ids.has(sourceId) ? sourceId : earlier.get(key);
    if (known) return known;
    const [name, plainName] = [donorName(donor), nameKey(donor)];
    if (!plainName) return doubt(importErrors.GIFTS_UNKNOWN_DONOR_ID(undefined, { value: sourceId ?? '' }));
    const all = namesakes.get(plainName) ?? [];
    const proven = all.filter((person) => email && person.email === email);
    const [first, second] = proven.length > 0 ? proven : all.filter(({ addressTrust }) => addressTrust !== 'form');
    const isSharedInFile = (sourceIds.get(plainName)?.size ?? 0) > 1;
    if (second || (isSharedInFile && proven.length === 0 && (first || !sourceId))) {
      return doubt(importErrors.GIFTS_SEVERAL_DONORS(undefined, { name }));
    }
    if (first?.email && email && first.email !== email) doubt(importErrors.GIFTS_OTHER_EMAIL(undefined, { name }));
    if (first) return first.id;
    const identity = isSharedInFile ? key : plainName;
    const person = added.get(identity) ?? { id: randomUUID(), firstName, lastName, email };
    added.set(identity, { ...person, email: person.email ?? email });
    return person.id;
  }

  const personIds = new Map<string, string | null>();
  await eachInTurns(firstRows.values(), ([donor, row]) => {
    const doubt = (error: UserError): null => (problems.push(...rowProblems(row, 'worthChecking', error)), null);
    personIds.set(donor.key, match(donor, doubt));
  });
  return { personIds, added: [...added.values()] };
}
