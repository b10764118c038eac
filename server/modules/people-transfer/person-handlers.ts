import { In, Not } from 'typeorm';
import { releaseImage } from '#modules/media';
import { mergedPerson, Person } from '#modules/people';
import { can, canChange } from '#platform/access/actor.ts';
import { byColumn } from '#platform/database/insert-rows.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { rememberErasure } from './erasures.ts';
import { ImportChange } from './entities/import-change.ts';
import { PeopleImport } from './entities/people-import.ts';

const TITLES = {
  added: { en: 'Added by an import', es: 'Alta por importación' },
  updated: { en: 'Updated by an import', es: 'Datos actualizados por una importación' },
};

const changes = personRows('people_import_change', {
  exported: [],
  async timeline(ctx, personId) {
    if (!can(ctx.actor, 'admin:people')) return [];
    const own = await ctx.db.findBy(ImportChange, { personId, kind: Not('unchanged') });
    const runs = await ctx.db.findBy(PeopleImport, { id: In(own.map(({ importId }) => importId)) });
    return own.map(({ id, createdAt, kind, importId }) => ({
      id,
      at: createdAt,
      title: TITLES[kind === 'added' ? kind : 'updated'],
      detail: runs.find((run) => run.id === importId)?.fileName,
      adminPath: canChange(ctx.actor, 'admin:people') ? `/admin/members/import?file=${importId}` : undefined,
    }));
  },
});

export const importHistoryHandler: PersonHandler = {
  ...changes,
  /** A merged person has data from outside the import, so an undo must not remove or revert them. */
  async merge(tx, fromId, intoId) {
    await changes.merge(tx, fromId, intoId);
    await tx.db.update(ImportChange, { personId: intoId }, { after: null });
    const into = await tx.db.findOneByOrFail(Person, { id: intoId });
    const from = await tx.db.findOneByOrFail(Person, { id: fromId });
    const { householdId } = from;
    const leavesOthers = householdId && (await tx.db.existsBy(Person, { householdId, id: Not(fromId) }));
    // The values that lose in a merge, and the id, must not come back with the row that they came from.
    // A household that held only the duplicate is not one that the person left.
    await tx.db.query(
      `UPDATE person SET former_values = ARRAY(
         SELECT unnest(person.former_values || other.former_values)
         UNION (SELECT unnest(value_marks(to_jsonb(other) - $4::text[])) EXCEPT SELECT unnest(value_marks($3::jsonb))))
       FROM person other WHERE person.id = $2 AND other.id = $1`,
      [fromId, intoId, JSON.stringify(byColumn(mergedPerson(into, from, false))), leavesOthers ? [] : ['household_id']],
    );
    // Nor may the duplicate's address, household name or greeting replace those of the household that stays.
    await tx.db.query(
      `UPDATE household SET former_values = ARRAY(
         SELECT unnest(household.former_values)
         UNION (SELECT unnest(other.former_values || value_marks(to_jsonb(other)))
           EXCEPT SELECT unnest(value_marks(to_jsonb(household)))))
       FROM household other WHERE household.id = $2 AND other.id = $1 AND other.id <> household.id`,
      [householdId, into.householdId],
    );
  },
  async erase(tx, personId) {
    for (const { replacedPhotoId } of await tx.db.findBy(ImportChange, { personId }))
      await releaseImage(tx, replacedPhotoId);
    await rememberErasure(tx, personId);
    await changes.erase(tx, personId);
  },
};
