import { isDeepStrictEqual } from 'node:util';
import { Column, LessThanOrEqual, type EntityTarget, type FindOperator } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineErrors } from '#platform/errors.ts';
import { clockTime, day, readFields, required, type OptionalString, type Validator } from '#platform/input.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { edited, lockForEdit, type Edit } from './editing.ts';
import { StoredRow } from './stored-row.ts';

const errors = defineErrors({
  PUBLISH_TIME_PASSED: {
    en: 'That time has passed. Choose a later one, or publish now.',
    es: 'Esa hora ya pasó. Elija una posterior o publique ahora.',
  },
});

export type PublishStatus = 'draft' | 'scheduled' | 'published';

export interface GivenPublishing {
  status: PublishStatus;
  day?: OptionalString;
  time?: OptionalString;
}

/** An item of public content that staff edit. */
export abstract class ContentRow extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  /** Null is a draft; a future time is scheduled. */
  @Column('timestamptz', { nullable: true })
  publishAt!: Date | null;

  @Column('boolean', { default: false })
  isSample!: boolean;
}

/** The one rule for what guests may see. */
export function publishedBy(now: Date): { publishAt: FindOperator<Date> } {
  return { publishAt: LessThanOrEqual(now) };
}

export function statusAt(publishAt: Date | null, now: Date): PublishStatus {
  if (!publishAt) return 'draft';
  return publishAt > now ? 'scheduled' : 'published';
}

/** Reads an editor's choice into a `publishAt`. A scheduled time is on the church's wall clock. */
export function publishTime(now: Date, timeZone: string): Validator<GivenPublishing | null | undefined, Date | null> {
  return (given) => {
    const choice = required(given);
    if (choice.status !== 'scheduled') return choice.status === 'published' ? now : null;
    const when = readFields(choice, { day, time: clockTime });
    const publishAt = instantOf(when.day, when.time, timeZone);
    if (publishAt <= now) throw errors.PUBLISH_TIME_PASSED('time');
    return publishAt;
  };
}

/** `saveEdit` for content. A sample that is rewritten becomes real, and what stays published keeps its date. */
export async function saveContent<Row extends ContentRow>(
  tx: Context,
  entity: EntityTarget<Row>,
  edit: Edit<Row>,
): Promise<{ before: Row; after: Row }> {
  const before = await lockForEdit(tx, entity, edit);
  const after = edited(before, edit.changes);
  const names = Object.keys(edit.changes) as (keyof Row)[];
  if (names.some((name) => name !== 'publishAt' && !isDeepStrictEqual(before[name], after[name])))
    after.isSample = false;
  if ([before, after].every(({ publishAt }) => statusAt(publishAt, tx.now) === 'published'))
    after.publishAt = before.publishAt;
  return { before, after: await tx.db.save(entity, after) };
}
