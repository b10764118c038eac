import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, readChanges, readFields, wholeNumber, type InputOf } from '#platform/input.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { translation } from '#platform/text/translation.ts';
import { FirstVisitStep } from '../entities/first-visit-step.ts';
import { checkAssignee } from '../queries/staff.ts';

const MOST_STEPS = 10;

const VALIDATORS = {
  title: translation(line(120)),
  daysAfter: wholeNumber(0, 365),
  assigneeId: (given?: string | null) => given || null,
};

type StepInput = InputOf<typeof VALIDATORS>;

const STARTING_STEPS = [
  { daysAfter: 1, title: { en: 'Thank them for coming', es: 'Agradecerle su visita' } },
  { daysAfter: 5, title: { en: 'Call, and invite them back', es: 'Llamarle e invitarle a volver' } },
  { daysAfter: 21, title: { en: 'Invite them to a group or class', es: 'Invitarle a un grupo o a una clase' } },
];

export async function seedSteps({ db }: Context): Promise<void> {
  await db.insert(FirstVisitStep, structuredClone(STARTING_STEPS));
}

function audited(ctx: Context, change: (tx: Context) => Promise<FirstVisitStep>): Promise<FirstVisitStep> {
  return inTransaction(ctx, async (tx) => {
    const step = await change(tx);
    await audit(tx, step.title);
    return step;
  });
}

export function createStep(ctx: Context, input: StepInput): Promise<FirstVisitStep> {
  const details = readFields(input, VALIDATORS);
  return audited(ctx, async (tx) => {
    await checkAssignee(tx, 'followUps', details);
    await advisoryLock(tx, 'first-visit-steps');
    if ((await tx.db.count(FirstVisitStep)) >= MOST_STEPS)
      throw commonErrors.TOO_MANY(undefined, { limit: MOST_STEPS });
    return tx.db.save(FirstVisitStep, details);
  });
}

export function updateStep(
  ctx: Context,
  id: string,
  input: StepInput,
  version?: number | null,
): Promise<FirstVisitStep> {
  const changes = readChanges(input, VALIDATORS);
  return audited(ctx, async (tx) => {
    const before = await lockForEdit(tx, FirstVisitStep, { id, version });
    if (changes.assigneeId !== before.assigneeId) await checkAssignee(tx, 'followUps', changes);
    return tx.db.save(FirstVisitStep, edited<FirstVisitStep>(before, changes));
  });
}

export async function deleteStep(ctx: Context, id: string): Promise<void> {
  await audited(ctx, async (tx) => {
    const step = await lockForEdit(tx, FirstVisitStep, { id });
    await tx.db.delete(FirstVisitStep, { id });
    return step;
  });
}

export const stepTranslations = translatedTable(FirstVisitStep, {
  scope: 'admin:inbox',
  kind: { en: 'First-visit step', es: 'Paso tras la primera visita' },
  columns: { title: { en: 'What to do', es: 'Qué hacer' } },
  name: ({ title }) => title,
  adminPath: ({ id }) => `/admin/follow-ups/steps?edit=${id}`,
  reword: rewordWith(updateStep),
});
