import { Any } from 'typeorm';
import { peopleAt, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { OutgoingMessage } from '#platform/module.ts';
import { CampaignRecipient } from '../entities/campaign-recipient.ts';
import { Campaign } from '../entities/campaign.ts';
import { planCopies } from '../queries/audience.ts';

const areAllDeceased = (people: Person[]): boolean =>
  people.length > 0 && people.every(({ status }) => status === 'deceased');

/**
 * Runs as each message is about to go, which after an outage can be a day after it was queued.
 * A campaign's copy goes if anyone who shares it may still get it. Any other message is held back when its person
 * has died or, if it names none, when everyone at its address has.
 */
export async function withholdMessage(
  ctx: Context,
  { id, channel, to, personId }: OutgoingMessage,
): Promise<string | undefined> {
  const readers = await ctx.db.findBy(CampaignRecipient, { messageId: id });
  if (!readers[0]) {
    const addressees = personId ? await ctx.db.findBy(Person, { id: personId }) : await peopleAt(ctx, channel, to);
    return areAllDeceased(addressees) ? 'deceased' : undefined;
  }
  const campaign = await ctx.db.findOneByOrFail(Campaign, { id: readers[0].campaignId });
  if (campaign.stage === 'cancelled') return 'cancelled';
  const people = await ctx.db.findBy(Person, { id: Any(readers.flatMap((reader) => reader.personId ?? [])) });
  if (areAllDeceased(people)) return 'deceased';
  const plan = await planCopies(ctx, campaign, people);
  return plan.some(({ address, skipReason }) => address === to && !skipReason) ? undefined : 'noLongerEligible';
}
