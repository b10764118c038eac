import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { found, refusal } from '#platform/errors.ts';
import { paragraphs, readChanges, readFields, required, type InputOf } from '#platform/input.ts';
import { PersonNote } from '../entities/note.ts';
import { Person } from '../entities/person.ts';
import { personName } from '../names.ts';
import { visibleNotes } from '../queries/notes.ts';
import { lockPerson } from './lock.ts';

const VALIDATORS = { body: paragraphs(10_000), isPastoral: required<boolean> };
type NoteInput = InputOf<typeof VALIDATORS>;

function requireScopeFor({ actor, language }: Context, { isPastoral }: NoteInput): void {
  if (isPastoral && !can(actor, 'admin:pastoral')) throw refusal('FORBIDDEN', language);
}

async function visibleNote(ctx: Context, id: string): Promise<PersonNote> {
  return found(await visibleNotes(ctx).andWhere({ id }).getOne());
}

/** The audit log's readers need not be pastors, so the row of a pastor-only note does not say whom it is about. */
async function auditNote(tx: Context, { personId, isPastoral }: PersonNote): Promise<void> {
  await audit(tx, isPastoral ? null : personName(await tx.db.findOneByOrFail(Person, { id: personId })));
}

export function addNote(ctx: Context, personId: string, input: NoteInput): Promise<PersonNote> {
  requireScopeFor(ctx, input);
  const details = readFields(input, { ...VALIDATORS, isPastoral: (given) => given ?? false });
  return inTransaction(ctx, async (tx) => {
    await lockPerson(tx, personId);
    const note = await tx.db.save(PersonNote, { ...details, personId, authorName: tx.actor.name });
    await auditNote(tx, note);
    return note;
  });
}

export function updateNote(ctx: Context, id: string, input: NoteInput, version?: number | null): Promise<PersonNote> {
  requireScopeFor(ctx, input);
  const changes = readChanges(input, VALIDATORS);
  return inTransaction(ctx, async (tx) => {
    await visibleNote(tx, id);
    const before = await lockForEdit(tx, PersonNote, { id, version });
    const note = await tx.db.save(PersonNote, edited<PersonNote>(before, changes));
    await auditNote(tx, note);
    return note;
  });
}

export function deleteNote(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const note = await visibleNote(tx, id);
    await tx.db.delete(PersonNote, { id });
    await auditNote(tx, note);
  });
}
