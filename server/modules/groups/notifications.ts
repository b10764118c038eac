import { Any } from 'typeorm';
import { Account, staffWith } from '#modules/identity';
import { notify, type Notification } from '#modules/notices';
import type { Person } from '#modules/people';
import { calendarAttachment, spokenStart } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { calendarFile } from './calendar-file.ts';
import type { Group } from './entities/group.ts';
import type { Meeting } from './entities/meeting.ts';
import { groupPath } from './queries/groups.ts';
import { loadComingMeetings, whereaboutsOf } from './queries/meetings.ts';
import { currentMembers, readersAmong } from './queries/members.ts';
import { rosterName, rosterOf } from './queries/roster.ts';

/** A notice's title outlives its reader's membership, so it never holds an address or a member's text. */
const TITLES = {
  requested: { en: '{name} asks to join {group}', es: '{name} pide unirse a {group}' },
  joined: { en: '{name} joined {group}', es: '{name} se unió a {group}' },
  waits: { en: '{name} is on the waitlist of {group}', es: '{name} está en la lista de espera de {group}' },
  left: { en: '{name} left {group}', es: '{name} dejó {group}' },
  admitted: { en: 'Welcome to {group}', es: 'Le damos la bienvenida a {group}' },
  waitlisted: { en: 'You are on the waitlist of {group}', es: 'Está en la lista de espera de {group}' },
  declined: {
    en: '{group} could not accept your request this time',
    es: '{group} no pudo aceptar su solicitud esta vez',
  },
  removed: { en: 'You are no longer in {group}', es: 'Usted ya no está en {group}' },
  invited: { en: '{name} invites you to {group}', es: '{name} le invita a {group}' },
  promoted: { en: 'You now lead {group}', es: 'Ahora usted dirige {group}' },
  message: { en: '{group}: a message from {name}', es: '{group}: un mensaje de {name}' },
  guide: { en: '{group} has a new guide', es: '{group} tiene una nueva guía' },
  rearranged: { en: '{group} has a new usual time or place', es: '{group} cambió de horario o lugar habitual' },
  archived: { en: '{group} has come to an end', es: '{group} llegó a su fin' },
  added: { en: '{group} also meets on {when}', es: '{group} también se reúne el {when}' },
  changed: { en: '{group}: a change to the meeting of {when}', es: '{group}: un cambio en la reunión del {when}' },
  cancelled: { en: '{group} will not meet on {when}', es: '{group} no se reunirá el {when}' },
  restored: { en: '{group} will meet after all on {when}', es: '{group} sí se reunirá el {when}' },
} satisfies Record<string, Bilingual>;

type Occasion = keyof typeof TITLES;

const WHEN: Bilingual = { en: 'When', es: 'Cuándo' };
const WHERE: Bilingual = { en: 'Where', es: 'Dónde' };
const OUTSIDE: Occasion[] = ['declined', 'removed', 'archived'];

export function groupNotification(
  occasion: Occasion,
  group: Group,
  values: { name?: Bilingual; when?: Bilingual } = {},
): Notification {
  const title = inEachLanguage((language) => {
    const words = {
      group: inLanguage(group.name, language),
      name: values.name?.[language],
      when: values.when?.[language],
    };
    return TITLES[occasion][language].replace(/\{(\w+)\}/g, (_, key: keyof typeof words) => words[key] ?? '');
  });
  return { topic: 'groups', title, path: OUTSIDE.includes(occasion) ? '/community/groups' : groupPath(group) };
}

/** Everyone in the group but whoever made the change. */
export async function notifyMembers(tx: Context, group: Group, news: Notification): Promise<void> {
  const { personIds, accountIds } = await currentMembers(tx, group.id);
  await notify(tx, { personIds, accountIds: accountIds.filter((id) => id !== tx.actor.accountId) }, news);
}

/** While no leader can sign in, the office is notified instead. */
export async function notifyLeaders(
  tx: Context,
  occasion: 'joined' | 'requested' | 'waits' | 'left',
  group: Group,
  person: Person,
): Promise<void> {
  const name = await rosterName(tx, person);
  const news = groupNotification(occasion, group, { name: inEachLanguage(() => name) });
  const leaders = await currentMembers(tx, group.id, { asLeader: true });
  if (leaders.accountIds.length > 0) return notify(tx, leaders, { ...news, path: `${groupPath(group)}/lead` });
  const accountIds = (await staffWith(tx, 'admin:groups')).map(({ id }) => id);
  await notify(tx, { accountIds }, { ...news, path: `/admin/groups/${group.id}` });
}

export async function notifyOfAdmission(tx: Context, group: Group, personId: string): Promise<void> {
  const next = (await loadComingMeetings(tx, group.id)).find(({ cancelledAt }) => !cancelledAt);
  const details = next && directionsTo(group, next);
  await notify(tx, await readersAmong(tx, [personId]), { ...groupNotification('admitted', group), details });
}

/** Those whom `notifyMembers` would reach, as the roster names them. */
export async function notifiedNames(ctx: Context, groupId: string): Promise<string[]> {
  const { personIds, accountIds } = await currentMembers(ctx, groupId);
  const accounts = await ctx.db.findBy(Account, { id: Any(accountIds.filter((id) => id !== ctx.actor.accountId)) });
  const reached = new Set([...personIds, ...accounts.map(({ personId }) => personId)]);
  const entries = (await rosterOf(ctx, groupId)).filter(({ personId }) => reached.has(personId));
  return Promise.all(entries.map(({ person }) => rosterName(ctx, person)));
}

const spoken = (meeting: Meeting): Bilingual => inEachLanguage((language) => spokenStart(meeting, language));

/** Only for those in the group: people with no account have no other way to learn the address. */
export function directionsTo(group: Group, meeting: Meeting): Bilingual<string[]> {
  const when = spoken(meeting);
  return inEachLanguage((language) => {
    const where = Object.values(whereaboutsOf(group, meeting, language))
      .filter(Boolean)
      .join(', ');
    const lines = [
      `${WHEN[language]}: ${when[language]}`,
      where && `${WHERE[language]}: ${where}`,
      meeting.note[language],
    ];
    return lines.flatMap((line) => line || []);
  });
}

/** The title names the meeting as members knew it, and the details as it now stands. */
export async function notifyOfMeeting(
  tx: Context,
  occasion: 'added' | 'changed' | 'cancelled' | 'restored',
  group: Group,
  { before, after }: { before: Meeting; after: Meeting },
): Promise<void> {
  const files = { en: await calendarFile(tx, group, [after], 'en'), es: await calendarFile(tx, group, [after], 'es') };
  await notifyMembers(tx, group, {
    ...groupNotification(occasion, group, { when: spoken(before) }),
    details: after.cancelledAt
      ? inEachLanguage((language) => [after.note[language]].filter(Boolean))
      : directionsTo(group, after),
    attachments: inEachLanguage((language) => [
      calendarAttachment(language === 'es' ? 'reunion' : 'meeting', files[language]),
    ]),
  });
}
