import { Household, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { ErasedPerson } from './entities/erased-person.ts';
import { ImportChange } from './entities/import-change.ts';
import { formerMarks, markOf } from './former-values.ts';
import { generationOf, givenKey, isYounger, nameKey, plainKey, type Likeness } from './likeness.ts';
import type { Entry } from './reading/entry.ts';
import { withSuffixApart } from './reading/full-name.ts';

const digestOf = ({ keyring }: Context, clue: string): string =>
  keyring.fingerprint('erased-person', clue).slice(0, 22);

/** A son of the same name and address is not his erased father. */
const generation = (person: Likeness): string => (isYounger(person) ? `|${generationOf(person)}` : '');

const marks = (values: Record<string, string | null | undefined>): string[] =>
  Object.entries(values).flatMap(([property, value]) => (value ? markOf(property, value) : []));

/** A first name is enough beside an email, a phone or an id, since a surname is often written another way. */
function cluesOf(
  person: Likeness,
  givenNames: string[],
  ids: string[],
  addresses: string[],
  others: string[],
): string[] {
  return [
    ...givenNames.flatMap((given) => addresses.map((mark) => `${given}${generation(person)}|${mark}`)),
    ...[...others, ...ids.map((id) => `id:${id}`)].map((mark) => `${nameKey(person)}${generation(person)}|${mark}`),
  ];
}

/** Call while the record and its import history are still there. */
export async function rememberErasure(tx: Context, id: string): Promise<void> {
  const stored = await tx.db.findOne(Person, { where: { id } });
  if (!stored) return;
  const person = withSuffixApart(stored);
  const { email, phone, birthDate, nickname, householdId, formerIds, wantsEmail } = person;
  const [marked = { formerValues: [] }] = await tx.db.query<{ formerValues: string[] }[]>(
    'SELECT former_values AS "formerValues" FROM person WHERE id = $1',
    [id],
  );
  const street = householdId && (await tx.db.findOneBy(Household, { id: householdId }))?.street;
  const rows = await tx.db.findBy(ImportChange, { personId: id });
  const givenNames = [givenKey(person), ...(nickname ? [plainKey(nickname)] : [])];
  const addresses = [...marks({ email, phone }), ...formerMarks(marked, 'email'), ...formerMarks(marked, 'phone')];
  const isOwnWish = tx.actor.kind === 'member';
  const clues = [
    ...[id, ...rows.flatMap(({ fingerprint }) => fingerprint ?? [])].map((key) => `row|${key}`),
    ...givenNames.map((given) => `given|${given}`),
    ...cluesOf(person, givenNames, formerIds, addresses, [...marks({ birthDate, street: plainKey(street) }), 'alone']),
    ...(isOwnWish ? marks({ email: wantsEmail ? null : email, phone }).map((mark) => `refused|${mark}`) : []),
  ];
  await tx.db.insert(ErasedPerson, { digests: clues.map((clue) => digestOf(tx, clue)), isOwnWish });
}

type Erasure = Pick<ErasedPerson, 'isOwnWish'>;

/** Everyone who was erased. It can only be asked about a row that is in hand. */
export class Erasures {
  private readonly byDigest = new Map<string, Erasure>();
  private readonly givenNames = new Map<string, boolean>();

  constructor(
    private readonly ctx: Context,
    erased: ErasedPerson[],
  ) {
    // Someone's own wish is told in preference.
    for (const each of erased.toSorted((a, b) => Number(a.isOwnWish) - Number(b.isOwnWish))) {
      for (const digest of each.digests) this.byDigest.set(digest, each);
    }
  }

  /** By our own id, or as the very row that an earlier import made them from. */
  ofRow(sourceId: string | null, fingerprint: string): Erasure | undefined {
    return this.find(`row|${fingerprint}`) ?? (sourceId?.length === 36 ? this.find(`row|${sourceId}`) : undefined);
  }

  /** By name and a detail, or by the name alone when the row has no email, phone or birthday. */
  like(entry: Entry): Erasure | undefined {
    if (this.byDigest.size === 0) return undefined;
    const given = givenKey(entry);
    if (!this.givenNames.has(given)) this.givenNames.set(given, Boolean(this.find(`given|${given}`)));
    if (!this.givenNames.get(given)) return undefined;
    const { email, phone, birthDate, sourceId, formerIds, otherContacts, home } = entry;
    const addresses = [
      ...marks({ email, phone }),
      ...otherContacts.map(({ channel, address }) => markOf(channel, address)),
    ];
    const others = [
      ...marks({ birthDate, street: plainKey(home?.street) }),
      ...((email ?? phone ?? birthDate) ? [] : ['alone']),
    ];
    const clues = cluesOf(entry, [given], sourceId ? [sourceId, ...formerIds] : formerIds, addresses, others);
    return clues.map((clue) => this.find(clue)).find(Boolean);
  }

  /** Their no outlasts them, under any name. */
  hasRefused(property: 'email' | 'phone', address: string): boolean {
    return this.byDigest.size > 0 && Boolean(this.find(`refused|${markOf(property, address)}`));
  }

  private find(clue: string): Erasure | undefined {
    return this.byDigest.size > 0 ? this.byDigest.get(digestOf(this.ctx, clue)) : undefined;
  }
}
