import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { churchDetails } from '#modules/church';
import { signupsOf, type Status } from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import {
  exportFile,
  type ExportCell,
  type ExportedFile,
  type FileFormat,
} from '#platform/files/spreadsheet/write-file.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import type { Registration } from '../entities/registration.ts';
import { loadBalance } from '../queries/balance.ts';
import { loadDate } from '../queries/dates.ts';
import { eventOf } from '../queries/events.ts';
import { arrivalOf } from '../queries/registrations.ts';

const STATUSES: Record<Status, Bilingual> = {
  confirmed: { en: 'Confirmed', es: 'Confirmada' },
  held: { en: 'Awaiting payment', es: 'Pago pendiente' },
  waitlisted: { en: 'Waitlist', es: 'Lista de espera' },
  cancelled: { en: 'Cancelled', es: 'Cancelada' },
};

const HEADINGS: Bilingual<string[]> = {
  en: ['Name', 'People', 'Status', 'Email', 'Phone', 'Signed up', 'Checked in', 'Note'],
  es: ['Nombre', 'Personas', 'Estado', 'Correo electrónico', 'Teléfono', 'Inscripción', 'Llegó', 'Nota'],
};

const MONEY_HEADINGS: Bilingual<string[]> = {
  en: ['Price', 'Paid online', 'Paid at the door', 'Due', 'Overpaid'],
  es: ['Precio', 'Pagado en línea', 'Pagado en la entrada', 'Por pagar', 'Pagado de más'],
};

/** As dialled from the United States: Excel would take a leading plus sign for a formula. */
const phoneCell = (phone: string | null): ExportCell =>
  parsePhoneNumberFromString(phone ?? '')
    ?.format('IDD', { fromCountry: 'US' })
    .replace(/^1 /, '') ?? null;

export async function exportRegistrations(ctx: Context, dateId: string, format: FileFormat): Promise<ExportedFile> {
  const { language } = ctx;
  const date = found(await loadDate(ctx, dateId));
  const [event, { timeZone }, roster] = [
    await eventOf(ctx, date),
    await churchDetails(ctx),
    await signupsOf<Registration>(ctx, dateId),
  ];
  const questions = new Map(
    roster.flatMap(({ answers }) => answers.map((each) => [each.questionId, each.question[language]])),
  );
  const isPriced = roster.some(({ seatCents }) => seatCents > 0);
  const rows = roster.map(async (registration): Promise<ExportCell[]> => {
    const { name, partySize, status, email, phone, createdAt, message, answers } = registration;
    const { priceCents, onlineCents, doorCents, dueCents, overpaidCents } = await loadBalance(ctx, registration);
    return [
      ...[name, partySize, STATUSES[status][language], email, phoneCell(phone), { day: dayAt(createdAt, timeZone) }],
      ...[(await arrivalOf(ctx, registration)) ? { en: 'Yes', es: 'Sí' }[language] : 'No', message],
      ...(isPriced ? [priceCents, onlineCents, doorCents, dueCents, overpaidCents].map((cents) => cents / 100) : []),
      ...[...questions.keys()].map(
        (id) => answers.find(({ questionId }) => questionId === id)?.value[language] ?? null,
      ),
    ];
  });
  const headings = [...HEADINGS[language], ...(isPriced ? MONEY_HEADINGS[language] : []), ...questions.values()];
  const table = { title: date.day, headings, rows: await Promise.all(rows) };
  const file = await exportFile(`${event.slug}-${date.day}`, table, format);
  await audit(ctx, file.name, { registrations: roster.length });
  return file;
}
