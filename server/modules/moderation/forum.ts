import { Any, IsNull, MoreThan, Or, type SelectQueryBuilder } from 'typeorm';
import { Account, accountsOfOnePerson } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { Mute } from './entities/mute.ts';
import type { Report } from './entities/report.ts';

/** A post or a chat message. */
export interface Written {
  id: string;
  authorId: string;
}

interface Policy<Key extends string = string> {
  name: string;
  /** Its `@ChildEntity` of Report, and the property of that which holds the id of what was reported. */
  report: new () => Report & Record<Key, string>;
  itemKey: Key;
  /** Where members read it, and where moderators find its reports. */
  path: string;
  queuePath: string;
  notices: Record<'reported' | 'removed' | 'muted', Bilingual>;
  mutedError: (field: undefined, params: { when: string }) => Error;
}

/** A place where members write without review, and moderators act afterwards. */
export interface Forum extends Omit<Policy, 'report'> {
  report: new () => Report;
  /** By the id of what was reported, the oldest first. */
  loadReports: Loader<Report[]>;
  /** The mute in force, by the id of any account of the person. */
  loadMute: Loader<Mute | null>;
}

/** One for each person: of the two that a merge may leave, the one that lasts longer. */
export function mutesInForce({ db, now }: Context, { name }: Pick<Forum, 'name'>): SelectQueryBuilder<Mute> {
  return db
    .createQueryBuilder(Mute, 'mute')
    .where({ forum: name, endsAt: Or(IsNull(), MoreThan(now)) })
    .andWhere(
      `NOT EXISTS (SELECT FROM moderation_mute longer
        WHERE longer.forum = mute.forum AND longer.account_id IN ${accountsOfOnePerson('mute.account_id')}
          AND (coalesce(longer.ends_at, 'infinity'), longer.id) > (coalesce(mute.ends_at, 'infinity'), mute.id))`,
    );
}

export function defineForum<Key extends string>(policy: Policy<Key>): Forum {
  const { report, itemKey } = policy;
  return {
    ...policy,
    loadReports: defineLoader(async ({ db }, ids) => {
      const query = db.createQueryBuilder(report, 'report').where({ [itemKey]: Any(ids) });
      const reports = await query.orderBy('report.created_at').getMany();
      return ids.map((id) => reports.filter((each) => each[itemKey] === id));
    }),
    loadMute: defineLoader(async (ctx, ids) => {
      const { entities, raw } = await mutesInForce(ctx, policy)
        .innerJoin(Account, 'muted', `mute.account_id IN ${accountsOfOnePerson('muted.id')}`)
        .addSelect('muted.id', 'mutedId')
        .andWhere('muted.id = ANY(:ids)', { ids })
        .getRawAndEntities<{ mutedId: string; mute_id: string }>();
      const muteIds = new Map(raw.map((row) => [row.mutedId, row.mute_id]));
      return ids.map((id) => entities.find((mute) => mute.id === muteIds.get(id)) ?? null);
    }),
  };
}
