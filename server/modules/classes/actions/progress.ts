import { loadPerson, personName } from '#modules/people';
import { churchClock } from '#modules/scheduling';
import { loadSignups, markAttendance, saveSignup, signupErrors, type Roster } from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import {
  exportFile,
  type ExportCell,
  type ExportedFile,
  type FileFormat,
} from '#platform/files/spreadsheet/write-file.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Enrollment } from '../entities/enrollment.ts';
import { classErrors as errors } from '../errors.ts';
import { attendedIds } from '../queries/enrollments.ts';
import { findTerm, heldMeetings } from '../queries/terms.ts';
import { lockEnrollment } from './enroll.ts';

async function lockStudent(tx: Context, id: string): Promise<{ roster: Roster<Enrollment>; signup: Enrollment }> {
  const locked = await lockEnrollment(tx, id);
  if (locked.signup.status === 'waitlisted') throw signupErrors.SIGNUP_IS_WAITING();
  return locked;
}

export function markStudent(ctx: Context, signupId: string, dateId: string, isPresent: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { roster: term } = await lockStudent(tx, signupId);
    const { day } = found((await heldMeetings(tx, term.id)).find(({ id }) => id === dateId));
    if (isPresent && day > (await churchClock(tx)).today) throw errors.CLASS_MEETING_TO_COME();
    await markAttendance(tx, dateId, { signupId }, isPresent);
    await audit(tx, term.title, { day, isPresent });
  });
}

/** It is dated by the term's last meeting, or today if that is still to come. */
export function markCompletion(ctx: Context, id: string, isCompleted: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { roster: term, signup: enrollment } = await lockStudent(tx, id);
    const { today } = await churchClock(tx);
    const lastDay = (await heldMeetings(tx, term.id)).at(-1)?.day ?? today;
    const completedOn = enrollment.completedOn ?? (lastDay < today ? lastDay : today);
    await saveSignup(tx, enrollment, { completedOn: isCompleted ? completedOn : null });
    await audit(tx, term.title, { isCompleted });
  });
}

const HEADINGS: Bilingual<string[]> = {
  en: ['Name', 'Email', 'Phone', 'Completed', 'Attended'],
  es: ['Nombre', 'Correo', 'Teléfono', 'Completó', 'Asistencias'],
};

export async function exportTerm(ctx: Context, id: string, format: FileFormat): Promise<ExportedFile> {
  const term = found(await findTerm(ctx, id));
  const meetings = await heldMeetings(ctx, id);
  const rows = (await loadSignups<Enrollment>(ctx, term.id, 'confirmed')).map(
    async ({ id: own, personId, email, phone, completedOn }): Promise<ExportCell[]> => {
      const [person, attended] = await Promise.all([loadPerson(ctx, found(personId)), attendedIds(ctx, own)]);
      const marks = meetings.map((meeting) => (attended.includes(meeting.id) ? 1 : null));
      return [
        personName(found(person)),
        email,
        phone,
        completedOn && { day: completedOn },
        marks.filter(Boolean).length,
        ...marks,
      ];
    },
  );
  const headings = [...HEADINGS[ctx.language], ...meetings.map(({ day }) => day)];
  const table = { title: 'Kingdom Builders', headings, rows: await Promise.all(rows) };
  await audit(ctx, term.title, { people: rows.length });
  return exportFile(term.slug, table, format);
}
