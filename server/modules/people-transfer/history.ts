import { In, Not } from 'typeorm';
import { Person } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { ImportChange } from './entities/import-change.ts';
import { PeopleImport } from './entities/people-import.ts';

/** After an undo, the only changes still on record are those that it could not take back. */
export function listKeptPeople(
  { db }: Context,
  { id, status }: PeopleImport,
  page: PageRequest,
): Promise<Page<Person>> {
  const query = db
    .createQueryBuilder(Person, 'person')
    .where(`:isUndone AND person.id IN (SELECT person_id FROM people_import_change WHERE import_id = :id)`)
    .setParameters({ id, isUndone: status === 'undone' });
  return paginate(query, page, { by: `person.last_name || ' ' || person.first_name` });
}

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
      adminPath: `/admin/members/import?file=${importId}`,
    }));
  },
});

export const importHistoryHandler: PersonHandler = {
  ...changes,
  /** A merged person has data from outside the import, so an undo must not remove or revert them. */
  async merge(tx, fromId, intoId) {
    await changes.merge(tx, fromId, intoId);
    await tx.db.update(ImportChange, { personId: intoId }, { after: null });
  },
};
