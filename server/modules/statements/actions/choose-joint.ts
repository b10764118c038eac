import { Any } from 'typeorm';
import { churchToday } from '#modules/church';
import { countsAsChild, Person } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { StatementChoice } from '../entities/statement-choice.ts';
import { statementErrors } from '../errors.ts';
import { loadAdults } from '../queries/overview.ts';
import { readYear, roster } from '../queries/roster.ts';

type Choice = [personId: string, partnerId: string | null];

const bothWays = (first: string, second: string): Choice[] => [
  [first, second],
  [second, first],
];

async function saveChoices({ db, now }: Context, year: number, choices: Choice[]): Promise<void> {
  await db.delete(StatementChoice, { year, personId: Any(choices.map(([personId]) => personId)) });
  await db.insert(
    StatementChoice,
    choices.map(([personId, partnerId]) => ({ personId, partnerId, year, createdAt: now })),
  );
}

/** The audit log names no donor, since those who read it may not see who gives. */
export function choosePartner(ctx: Context, year: number, personId: string, partnerId: string | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'statement-choices');
    const donorWith = (id: string): Promise<Person | null> =>
      tx.db.findOne(Person, { where: { id }, withDeleted: true });
    const person = found(await donorWith(personId));
    const partner = partnerId === null ? null : found(await donorWith(partnerId), 'partnerId');
    const isCouple = partner?.id !== person.id && person.householdId && partner?.householdId === person.householdId;
    const today = await churchToday(tx);
    if (partner && (!isCouple || [person, partner].some((each) => countsAsChild(each, today) || each.isOrganization)))
      throw statementErrors.JOINT_NEEDS_HOUSEHOLD('partnerId');
    await saveChoices(tx, readYear(year), partner ? bothWays(person.id, partner.id) : [[person.id, null]]);
    await audit(tx, String(year), { isJoint: partner !== null });
  });
}

/** A son who has turned 18 is not his mother's spouse, and his move into the household waited for nobody. */
const cameAsChild = (person: Person): boolean =>
  person.isChild || countsAsChild(person, person.createdAt.toISOString().slice(0, 10));

/** Joins the donors whose household has exactly two adults, unless a choice was ever made for either. */
export function joinCouples(ctx: Context, year: number): Promise<number> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'statement-choices');
    const decided = new Set((await tx.db.find(StatementChoice)).map(({ personId }) => personId));
    const homes = new Set((await roster(tx, year)).flatMap(({ people: [first] }) => first?.householdId ?? []));
    const adults = await Promise.all([...homes].map((id) => loadAdults(tx, id)));
    const choices = adults
      .map((all) => all.filter((each) => !cameAsChild(each)))
      .flatMap(([first, second, third]) =>
        first && second && !third && !decided.has(first.id) && !decided.has(second.id)
          ? bothWays(first.id, second.id)
          : [],
      );
    await saveChoices(tx, year, choices);
    await audit(tx, String(year), { couples: choices.length / 2 });
    return choices.length / 2;
  });
}
