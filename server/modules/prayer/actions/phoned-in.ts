import { isDeepStrictEqual } from 'node:util';
import { IsNull } from 'typeorm';
import { churchToday } from '#modules/church';
import { deleteReaders } from '#modules/groups';
import { lockPerson } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import * as read from '#platform/input.ts';
import { Prayer } from '../entities/prayer.ts';
import { prayerErrors } from '../errors.ts';
import { languageOf } from '../language-of.ts';
import { broadcastChange } from '../live.ts';
import { groupsOfCaller } from '../queries/callers.ts';
import { prayersToReview } from '../visibility.ts';
import { addPrayer, requestIn, VALIDATORS, type PrayerInput } from './ask.ts';

interface PhonedInInput extends PrayerInput {
  personId?: string | null;
  name?: string | null;
  phone?: string | null;
}

/** Staff enter a request for a caller. It is reviewed and read as a member's would be, and entering it opens nothing. */
export function enterPhonedIn(ctx: Context, input: PhonedInInput): Promise<Prayer> {
  const keepsName = !input.personId && !input.isAnonymous;
  const { name, phone, ...given } = read.readFields(input, {
    name: (typed) => (keepsName ? read.line(160)(typed) : null),
    phone: (typed) => (keepsName ? read.optional(read.phoneNumber)(typed) : null),
    ...VALIDATORS,
  });
  const request = requestIn(given);
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'phoned-in-prayers');
    const personId = input.personId ? (await lockPerson(tx, input.personId)).id : null;
    if (
      request.audience === 'group' &&
      !(await groupsOfCaller(tx, personId)).some(({ id }) => id === request.groupId)
    ) {
      throw prayerErrors.PRAYER_GROUP_NOT_CALLERS('groupId');
    }
    const details = { ...request, personId, callerName: name, callerPhone: phone, askedOn: await churchToday(tx) };
    const today = await tx.db.findBy(Prayer, { authorId: IsNull(), askedOn: details.askedOn, body: request.body });
    await audit(tx, null);
    // The same request again on the same day is a double tap.
    return (
      today.find((prayer) => isDeepStrictEqual({ ...prayer, ...details }, { ...prayer })) ?? addPrayer(tx, details)
    );
  });
}

async function lockPhonedIn(tx: Context, id: string): Promise<Prayer> {
  const query = prayersToReview(tx).andWhere({ id, authorId: IsNull() });
  const prayer = found(await query.setLock('for_no_key_update').getOne());
  await audit(tx, null, { prayer: id });
  return prayer;
}

const CHANGES = { body: VALIDATORS.body, isAnswered: read.required<boolean> };

/** A caller cannot edit, so reviewers do it for her. Her choice of readers stays as it is. */
export function editPhonedIn(ctx: Context, id: string, input: read.InputOf<typeof CHANGES>): Promise<Prayer> {
  const { body, isAnswered } = read.readChanges(input, CHANGES);
  return inTransaction(ctx, async (tx) => {
    const before = await lockPhonedIn(tx, id);
    const answeredOn = isAnswered ? (before.answeredOn ?? (await churchToday(tx))) : null;
    const after = await tx.db.save(Prayer, {
      ...before,
      ...(isAnswered !== undefined && { answeredOn }),
      ...(body &&
        body !== before.body && { body, language: languageOf(body), translation: null, version: before.version + 1 }),
    });
    await broadcastChange(tx, after);
    return after;
  });
}

async function remove(tx: Context, prayer: Prayer): Promise<void> {
  await tx.db.delete(Prayer, { id: prayer.id });
  await deleteReaders(tx, prayer.id);
  await broadcastChange(tx, prayer);
}

export function withdrawPhonedIn(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => remove(tx, await lockPhonedIn(tx, id)));
}

export async function erasePhonedIn(tx: Context, personId: string): Promise<void> {
  for (const prayer of await tx.db.findBy(Prayer, { personId })) await remove(tx, prayer);
}
