import { vouchFor } from '#modules/approvals';
import { churchDetails } from '#modules/church';
import { accountAt } from '#modules/identity';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { publishTime, saveContent } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, line, optional, paragraphs, phoneNumber, readChanges } from '#platform/input.ts';
import { BLANK, inLanguage, optionalTranslation, translation } from '#platform/text/translation.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import type { OpportunityInput } from '../graphql/inputs.ts';
import { loadComingShifts } from '../queries/shifts.ts';
import { callOff } from './shifts.ts';

async function coordinatorAt(ctx: Context, address: string | null): Promise<string | null> {
  if (!address) return null;
  const account = await accountAt(ctx, address);
  if (!account || account.isDisabled) throw errors.COORDINATOR_UNKNOWN('coordinator');
  return account.id;
}

async function readOpportunity(ctx: Context, input: OpportunityInput): Promise<Partial<Opportunity>> {
  const { publishing, coordinator, ...texts } = readChanges(input, {
    title: translation(line(120)),
    description: optionalTranslation(paragraphs(1000)),
    location: optionalTranslation(line(200)),
    coordinator: optional((given) => (given?.includes('@') ? emailAddress(given) : phoneNumber(given))),
    publishing: publishTime(ctx.now, (await churchDetails(ctx)).timeZone),
  });
  return {
    ...texts,
    ...(publishing !== undefined && { publishAt: publishing }),
    ...(coordinator !== undefined && { coordinatorId: await coordinatorAt(ctx, coordinator) }),
  };
}

export async function createOpportunity(ctx: Context, input: OpportunityInput): Promise<Opportunity> {
  const details = await readOpportunity(ctx, { ...input, title: input.title ?? null });
  return inTransaction(ctx, async (tx) => {
    const blank = { description: BLANK, location: BLANK, publishAt: tx.now };
    const opportunity = await tx.db.save(Opportunity, { ...blank, ...details });
    if (details.coordinatorId) await vouchFor(tx, details.coordinatorId);
    await audit(tx, inLanguage(opportunity.title, 'en'));
    return opportunity;
  });
}

export async function updateOpportunity(
  ctx: Context,
  id: string,
  input: OpportunityInput,
  version?: number | null,
): Promise<Opportunity> {
  const changes = await readOpportunity(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const { after } = await saveContent(tx, Opportunity, { id, version, changes });
    if (changes.coordinatorId) await vouchFor(tx, changes.coordinatorId);
    await audit(tx, inLanguage(after.title, 'en'));
    return after;
  });
}

export function deleteOpportunity(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = found(await tx.db.findOneBy(Opportunity, { id }));
    for (const shift of await loadComingShifts(tx, id)) await callOff(tx, shift.id);
    await tx.db.delete(Opportunity, { id });
    await audit(tx, inLanguage(title, 'en'));
  });
}
