import { MOST_TAGS, splitTags, tagsInUse, unifyTags, type Person } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, listOf, readFields, type InputOf } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import { bulkOutcome, type BulkOutcome, type LeftOutReason } from '../bulk-outcome.ts';
import { selectedPeople, type PeopleSelection } from '../queries/selection.ts';

const readTags = (given: string[] | null | undefined): string[] =>
  listOf(line(60), MOST_TAGS)(given?.flatMap(splitTags));

const VALIDATORS = {
  addTags: readTags,
  removeTags: readTags,
  language: (given: Language | null | undefined) => given ?? null,
};

type Row = Pick<Person, 'id' | 'tags' | 'language'>;

/** In one statement, since nothing else follows from a change of tags or language. */
export function updatePeople(
  ctx: Context,
  selection: PeopleSelection,
  input: InputOf<typeof VALIDATORS>,
): Promise<BulkOutcome> {
  const { addTags, removeTags, language } = readFields(input, VALIDATORS);
  if (addTags.length + removeTags.length === 0 && !language) throw commonErrors.REQUIRED('addTags');
  return inTransaction(ctx, async (tx) => {
    const added = unifyTags(addTags, await tagsInUse(tx));
    const removed = new Set(removeTags.map(fold));

    function revise(before: Row): Row & { reason?: LeftOutReason } {
      const kept = before.tags.filter((tag) => !removed.has(fold(tag)));
      const tags = [...kept, ...added.filter((tag) => !kept.some((own) => fold(own) === fold(tag)))];
      const after = { id: before.id, tags, language: language ?? before.language };
      if (after.language === before.language && String(tags) === String(before.tags))
        return { ...after, reason: 'unchanged' };
      return tags.length > Math.max(MOST_TAGS, before.tags.length) ? { ...after, reason: 'tooManyTags' } : after;
    }

    const rows = await (
      await selectedPeople(tx, selection)
    )
      .select('person.id, person.tags, person.language')
      .orderBy('person.id')
      .setLock('for_no_key_update')
      .getRawMany<Row>();
    const verdicts = rows.map(revise);
    const changed = verdicts.filter(({ reason }) => !reason);
    await tx.db.query(
      `UPDATE person SET tags = revised.tags, language = revised.language, version = version + 1
       FROM jsonb_to_recordset($1) revised(id uuid, tags text[], language text) WHERE person.id = revised.id`,
      [JSON.stringify(changed)],
    );
    await audit(tx, null, { people: changed.length, addTags: added, removeTags, language });
    return bulkOutcome(tx, selection, verdicts);
  });
}
