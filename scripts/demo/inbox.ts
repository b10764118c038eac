import { churchDetails } from '#modules/church';
import { accountAt } from '#modules/identity';
import { startFirstVisits } from '#modules/inbox';
import { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { InboxEntry } from '#server/modules/inbox/entities/inbox-entry.ts';
import { InboxItem } from '#server/modules/inbox/entities/inbox-item.ts';
import { visitServices } from '#server/modules/inbox/queries/forms.ts';
import { sampleEmail } from './accounts.ts';

type Sender = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'>;

const SENDERS = {
  marisol: {
    firstName: 'Marisol',
    lastName: 'Peña',
    email: 'marisol@example.org',
    phone: '+15595550171',
    language: 'es',
  },
  daniel: { firstName: 'Daniel', lastName: 'Okafor', email: 'daniel@example.org', phone: null, language: 'en' },
  unnamed: { firstName: '', lastName: '', email: null, phone: '+15595550172', language: 'en' },
  ofelia: { firstName: 'Ofelia', lastName: 'Barragán', email: null, phone: '+15595550173', language: 'es' },
  grant: {
    firstName: 'Grant',
    lastName: 'Whitfield',
    email: 'grant@example.org',
    phone: '+15595550174',
    language: 'en',
  },
} satisfies Record<string, Sender>;

/** Written straight to the tables, so that the demo starts with an empty outbox. */
export async function addSampleInbox(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  const { timeZone } = await churchDetails(ctx);
  const hoursAgo = (hours: number): Date => new Date(now.getTime() - hours * 3_600_000);
  async function add(
    sender: Sender,
    hours: number,
    details: Partial<InboxItem>,
    entry?: Partial<InboxEntry>,
  ): Promise<string> {
    const createdAt = hoursAgo(hours);
    const { id: personId } = await db.save(Person, { ...sender, createdAt });
    const item = await db.save(InboxItem, { ...sender, ...details, personId, createdAt, lastHeardAt: createdAt });
    if (entry)
      await db.insert(InboxEntry, { ...entry, address: entry.channel && sender.phone, itemId: item.id, createdAt });
    return personId;
  }
  const worship = (await visitServices(ctx)).find(({ isMain }) => isMain);
  const office = await accountAt(ctx, sampleEmail('office'));

  const marisol = await add(SENDERS.marisol, 2, {
    kind: 'visit',
    subject: worship?.name,
    startsAt: worship?.dates[0]?.startsAt,
    minutes: 90,
    adults: 2,
    children: 2,
    childrenAges: '4 y 9',
    message: 'Mi mamá usa andadera. ¿Hay estacionamiento cerca de la entrada?',
  });
  await add(
    SENDERS.daniel,
    120,
    {
      kind: 'join',
      joinPath: 'transfer',
      message: 'We moved here in the spring and have been coming since Easter.',
      status: 'inProgress',
      isUnread: false,
      assigneeId: office?.id,
      dueOn: dayAt(hoursAgo(48), timeZone),
    },
    { kind: 'note', authorName: office?.fullName, body: 'Waiting for the letter from his last church.' },
  );
  await add(
    SENDERS.unnamed,
    5,
    { kind: 'text' },
    { kind: 'received', channel: 'text', body: 'Is there childcare on Wednesday night?' },
  );
  const ofelia = await add(SENDERS.ofelia, 3, {
    kind: 'meeting',
    isConfidential: true,
    meetingWay: 'atHome',
    availability: 'Por las mañanas',
    message: 'Mi esposo sale del hospital esta semana y quisiéramos que vinieran a orar con nosotros.',
  });
  const grant = await add(SENDERS.grant, 26, {
    kind: 'meeting',
    isConfidential: true,
    meetingWay: 'atChurch',
    availability: 'Weekdays after 5',
    message: 'I would like to talk about being baptized.',
  });

  await startFirstVisits(ctx, [marisol], { day: dayAt(worship?.dates[0]?.startsAt ?? now, timeZone) });
  const pastor = await accountAt(ctx, sampleEmail('pastor'));
  const started = { firstName: '', lastName: '', language: 'en', isUnread: false, lastHeardAt: now } as const;
  const dueIn = (days: number): Partial<InboxItem> => ({
    ...started,
    assigneeId: pastor?.id,
    dueOn: dayAt(hoursAgo(-24 * days), timeZone),
  });
  await db.insert(InboxItem, [
    { ...dueIn(-1), personId: ofelia, kind: 'hospital', message: 'Her husband is in room 412 until Friday.' },
    {
      ...dueIn(3),
      personId: grant,
      kind: 'benevolence',
      isConfidential: true,
      cents: 18_000,
      message: 'The electric bill.',
    },
  ]);
}
