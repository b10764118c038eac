import type { SelectQueryBuilder } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { PersonNote } from '../entities/note.ts';

/** The one rule of who sees a note. To anyone else a pastor-only note does not exist. */
export function visibleNotes({ db, actor }: Context): SelectQueryBuilder<PersonNote> {
  const query = db.createQueryBuilder(PersonNote, 'note');
  return can(actor, 'admin:pastoral') ? query : query.where('NOT note.is_pastoral');
}

export function listNotes(ctx: Context, personId: string, page: PageRequest): Promise<Page<PersonNote>> {
  return paginate(visibleNotes(ctx).andWhere({ personId }), page, { by: 'note.created_at', descending: true });
}
