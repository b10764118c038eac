import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { PersonHandler, TimelineEntry } from '#platform/person-handler.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Person } from '../entities/person.ts';
import { RECORD_CREATED } from '../wording.ts';

export function allHandlers({ modules }: Context): PersonHandler[] {
  return modules.flatMap(({ personHandlers = [] }) => personHandlers);
}

/** What would outlive this person's erasure, by name. With `accountId`, only what that account did itself. */
export async function recordsToKeep(ctx: Context, personId: string, accountId?: string): Promise<Bilingual[]> {
  const names: Bilingual[] = [];
  for (const { mustKeep } of allHandlers(ctx)) {
    const name = await mustKeep?.(ctx, personId, accountId);
    if (name) names.push(name);
  }
  return names;
}

const OWN_DETAILS: (keyof Person)[] = [
  ...(['createdAt', 'firstName', 'lastName', 'suffix', 'nickname', 'email', 'phone', 'phoneKind'] as const),
  ...(['otherContacts', 'status', 'language', 'birthDate', 'gender', 'maritalStatus', 'anniversary'] as const),
  ...(['graduationYear', 'milestones', 'tags', 'wantsEmail', 'wantsTexts'] as const),
];

/**
 * All that the person may download about themselves, by section, without their household. History under the
 * `held` scopes is left out; under `unconfirmed` scopes the account's own sections supply its part. While the link
 * `isWaiting` for anyone, the record may be another's, so of its details there is only the name.
 */
export async function exportPerson(
  ctx: Context,
  person: Person,
  { held, unconfirmed, isWaiting }: Record<'held' | 'unconfirmed', readonly Scope[]> & { isWaiting: boolean },
): Promise<Record<string, unknown>> {
  const details: (keyof Person)[] = isWaiting ? ['firstName', 'lastName'] : OWN_DETAILS;
  const closed: Scope[] = [...held, ...unconfirmed, ...(isWaiting ? ['admin:people' as const] : [])];
  const sections: Record<string, unknown> = {
    person: Object.fromEntries(details.map((name) => [name, person[name]])),
  };
  for (const handler of allHandlers(ctx)) {
    if (closed.includes(handler.scope ?? 'admin:people')) continue;
    for (const [name, section] of Object.entries(await handler.export(ctx, person.id, held))) {
      if (name in sections) throw new Error(`Two person handlers export the section "${name}"`);
      sections[name] = section;
    }
  }
  return sections;
}

export const TIMELINE_LENGTH = 100;

/** Each handler leaves out what the caller's scopes do not allow. */
export async function timelineOf(ctx: Context, { id, createdAt }: Person): Promise<TimelineEntry[]> {
  const parts = await Promise.all(allHandlers(ctx).flatMap(({ timeline }) => (timeline ? [timeline(ctx, id)] : [])));
  const newestFirst = parts.flat().sort((a, b) => b.at.getTime() - a.at.getTime());
  return [...newestFirst, { id, at: createdAt, title: RECORD_CREATED }].slice(0, TIMELINE_LENGTH);
}
