import { vouchFor } from '#modules/approvals';
import { churchDetails } from '#modules/church';
import { accountsAt, soleAccountAt } from '#modules/identity';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { publishTime, saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import {
  emailAddress,
  line,
  optional,
  paragraphs,
  phoneNumber,
  readChanges,
  type InputOf,
  type OptionalString,
} from '#platform/input.ts';
import { BLANK, optionalTranslation, translation } from '#platform/text/translation.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import { loadComingShifts, lockOpportunity } from '../queries/shifts.ts';
import { removeShifts } from './shifts.ts';

async function coordinatorAt(ctx: Context, address: string | null, id?: string): Promise<string | null> {
  if (!address) return null;
  // The form sends the present coordinator's address again, which may since have become shared.
  const present = id && (await ctx.db.findOneBy(Opportunity, { id }))?.coordinatorId;
  const isPresent = (await accountsAt(ctx, address)).some((each) => each.id === present && !each.isDisabled);
  if (present && isPresent) return present;
  const account = await soleAccountAt(ctx, address, 'coordinator');
  if (!account || account.isDisabled) throw errors.COORDINATOR_UNKNOWN('coordinator');
  return account.id;
}

const DETAILS = {
  title: translation(line(120)),
  description: optionalTranslation(paragraphs(1000)),
  location: optionalTranslation(line(200)),
  coordinator: optional((given: OptionalString) => (given?.includes('@') ? emailAddress(given) : phoneNumber(given))),
};

type GivenOpportunity = InputOf<typeof DETAILS> & { publishing?: GivenPublishing | null };

async function readOpportunity(ctx: Context, input: GivenOpportunity, id?: string): Promise<Partial<Opportunity>> {
  const { timeZone } = await churchDetails(ctx);
  const validators = { ...DETAILS, publishing: publishTime(ctx.now, timeZone) };
  const { publishing, coordinator, ...texts } = readChanges(input, validators);
  return {
    ...texts,
    ...(publishing !== undefined && { publishAt: publishing }),
    ...(coordinator !== undefined && { coordinatorId: await coordinatorAt(ctx, coordinator, id) }),
  };
}

export async function createOpportunity(ctx: Context, input: GivenOpportunity): Promise<Opportunity> {
  const details = await readOpportunity(ctx, { ...input, title: input.title ?? null });
  return inTransaction(ctx, async (tx) => {
    const blank = { description: BLANK, location: BLANK, publishAt: tx.now };
    const opportunity = await tx.db.save(Opportunity, { ...blank, ...details });
    if (details.coordinatorId) await vouchFor(tx, details.coordinatorId);
    await audit(tx, opportunity.title);
    return opportunity;
  });
}

export async function updateOpportunity(
  ctx: Context,
  id: string,
  input: GivenOpportunity,
  version?: number | null,
): Promise<Opportunity> {
  const changes = await readOpportunity(ctx, input, id);
  return inTransaction(ctx, async (tx) => {
    const { after } = await saveContent(tx, Opportunity, { id, version, changes });
    if (changes.coordinatorId) await vouchFor(tx, changes.coordinatorId);
    await audit(tx, after.title);
    return after;
  });
}

export async function removeOpportunity({ db }: Context, id: string): Promise<void> {
  await db.query('DELETE FROM signup USING occurrence WHERE date_id = occurrence.id AND opportunity_id = $1', [id]);
  await db.delete(Opportunity, { id });
}

export function deleteOpportunity(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = await lockOpportunity(tx, id);
    await removeShifts(tx, await loadComingShifts(tx, id));
    await removeOpportunity(tx, id);
    await audit(tx, title);
  });
}
