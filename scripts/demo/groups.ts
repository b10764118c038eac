import { Group, GroupMessage, Meeting, MeetingSeries, Membership, planMeetings } from '#modules/groups';
import { Account, linkedPerson } from '#modules/identity';
import { Person } from '#modules/people';
import { replaceAttendance } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { sampleEmail } from './accounts.ts';

const DAY_MS = 24 * 60 * 60_000;

const CHOIR: Partial<Group> = {
  name: { en: 'Choir', es: 'Coro' },
  description: { en: 'We rehearse for Sunday.', es: 'Ensayamos para el domingo.' },
  place: { en: 'The sanctuary', es: 'El santuario' },
  topic: 'music',
  language: 'both',
  admission: 'private',
  weekday: 4,
  time: '19:00',
  weeksOfMonth: [],
};

/** A name is a demo account's role, or a first name among the demo's people. */
async function personId(ctx: Context, name: string): Promise<string> {
  const account = await ctx.db.findOneBy(Account, { email: sampleEmail(name) });
  if (account) return found(await linkedPerson(ctx, account)).id;
  return (await ctx.db.findOneOrFail(Person, { where: { firstName: name }, order: { createdAt: 'ASC' } })).id;
}

/** The first name is the leader. The group has met twice, and the later meeting's attendance is not taken yet. */
async function fill(ctx: Context, group: Group, names: string[]): Promise<void> {
  const { db, now } = ctx;
  const joinedAt = new Date(now.getTime() - 100 * DAY_MS);
  const entries: Membership[] = [];
  for (const [index, name] of names.entries()) {
    const tie = { groupId: group.id, personId: await personId(ctx, name), isLeader: index === 0, joinedAt };
    entries.push(await db.save(Membership, { ...tie, standing: 'current' }));
  }
  // A sample group's meetings begin today, so they are planned again from two weeks ago.
  for (const entity of [Meeting, MeetingSeries]) await db.delete(entity, { groupId: group.id });
  await planMeetings({ ...ctx, now: new Date(now.getTime() - 14 * DAY_MS) }, group);
  const first = await db.findOneOrFail(Meeting, { where: { groupId: group.id }, order: { day: 'ASC' } });
  await db.update(Meeting, { id: first.id }, { attendanceTakenAt: now });
  await replaceAttendance(
    ctx,
    first.id,
    entries.slice(0, -1).map((entry) => entry.personId),
  );
}

/** The demo's member leads one group and belongs to another. Returns the id of the first. */
export async function addSampleGroups(ctx: Context): Promise<string> {
  const { db } = ctx;
  const table = await db.findOneByOrFail(Group, { topic: 'families', isSample: true });
  const psalms = await db.findOneByOrFail(Group, { topic: 'prayer', isSample: true });
  await fill(ctx, table, ['member', 'office', 'José', 'María Elena', 'Mateo', 'Samuel', 'Adaeze']);
  await fill(ctx, psalms, ['pastor', 'member', 'Rosa', 'Guadalupe', 'Esperanza']);
  await fill(ctx, await db.save(Group, { ...CHOIR }), ['editor', 'Rosa', 'Grace', 'Teresa', 'Linh']);
  await db.update(
    Group,
    { id: table.id },
    {
      homeAddress: '2207 Olive Grove Ln, Fresno',
      guideText:
        'Read Luke 14:1-14.\n\n1. Who is missing from our table?\n2. When were you given a seat that you had not earned?',
    },
  );
  await db.insert(Membership, {
    groupId: table.id,
    personId: await personId(ctx, 'Yesenia'),
    standing: 'requested',
    note: 'Somos nuevos en la iglesia. ¿Puedo llevar a mi niño?',
  });
  const { id: authorId } = await db.findOneByOrFail(Account, { email: sampleEmail('pastor') });
  await db.insert(GroupMessage, {
    groupId: psalms.id,
    authorId,
    body: 'Esta semana leeremos el Salmo 121. Yo llevo el pan dulce.',
  });
  return table.id;
}
