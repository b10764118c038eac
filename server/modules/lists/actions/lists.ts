import { isDeepStrictEqual } from 'node:util';
import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { line, readFields, type OptionalString } from '#platform/input.ts';
import { PeopleList } from '../entities/people-list.ts';
import { listErrors } from '../errors.ts';
import { findList, usesOf, visibleLists } from '../queries/lists.ts';
import { readRules, type GivenRules } from '../queries/read-rules.ts';
import type { Rules } from '../rules.ts';

const MOST_LISTS = 100;

interface ListInput {
  name?: OptionalString;
  rules?: GivenRules | null;
}

/** Whatever begins to use a list takes this too, so that the list cannot go in between. */
export const lockLists = (tx: Context): Promise<void> => advisoryLock(tx, 'people-lists');

/** Only a list that the caller sees can be in the way, or a refusal would reveal another's name. */
async function readName(tx: Context, input: ListInput, id: string | null): Promise<string> {
  const { name } = readFields(input, { name: line(100) });
  const namesakes = (await visibleLists(tx)).andWhere(
    'fold_text(list.name) = fold_text(:name) AND list.id IS DISTINCT FROM :id',
    { name, id },
  );
  if (await namesakes.getExists()) throw listErrors.LIST_NAME_TAKEN('name');
  return name;
}

async function readListRules(tx: Context, { rules }: ListInput): Promise<Rules> {
  if (!rules?.conditions.length) throw listErrors.LIST_NEEDS_CONDITION('rules');
  return readRules(tx, rules);
}

/** By its id alone: whoever reads the audit log may lack the scopes that its name needs. */
const auditList = (tx: Context, { id }: PeopleList): Promise<void> => audit(tx, null, { listId: id });

export function createList(ctx: Context, input: ListInput): Promise<PeopleList> {
  return inTransaction(ctx, async (tx) => {
    await lockLists(tx);
    const details = { name: await readName(tx, input, null), rules: await readListRules(tx, input) };
    const count = await (await visibleLists(tx)).getCount();
    if (count >= MOST_LISTS) throw listErrors.LIST_LIMIT(undefined, { limit: MOST_LISTS });
    const list = await tx.db.save(tx.db.create(PeopleList, details));
    await auditList(tx, list);
    return list;
  });
}

export function updateList(ctx: Context, id: string, input: ListInput, version?: number | null): Promise<PeopleList> {
  return inTransaction(ctx, async (tx) => {
    await lockLists(tx);
    const before = found(await findList(tx, id));
    const name = input.name === undefined || input.name === before.name ? before.name : await readName(tx, input, id);
    const rules = input.rules === undefined ? before.rules : await readListRules(tx, input);
    const uses = isDeepStrictEqual(rules, before.rules) ? [] : await usesOf(tx, before.id);
    if (uses.some(({ isScheduled, scope }) => isScheduled && !can(tx.actor, scope))) throw listErrors.LIST_SCHEDULED();
    await auditList(tx, before);
    return saveEdit(tx, PeopleList, { id, version, changes: { name, rules } });
  });
}

export function deleteList(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockLists(tx);
    const list = found(await findList(tx, id));
    if ((await usesOf(tx, list.id)).length > 0) throw listErrors.LIST_IN_USE();
    await auditList(tx, list);
    await tx.db.delete(PeopleList, { id });
  });
}
