import { isReadByOthers } from '#modules/identity';
import type { Channel } from '#modules/messaging';
import { replyContact } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { scopeOf } from '../visibility.ts';

export type Addressee = Pick<InboxItem, 'email' | 'phone' | 'language'> & { isHomePhone?: boolean };

export interface Recipient extends Addressee {
  isHomePhone: boolean;
  held: Channel[];
  /** Another adult reads these too. */
  shared: Channel[];
  /** How news of a meeting goes, those in `shared` only if the pastor allows it. */
  noticeChannels: Channel[];
}

const DETAILS = { email: 'email', text: 'phone' } as const;
const CHANNELS = Object.keys(DETAILS) as Channel[];

export const addressFor = (addressee: Addressee, channel: Channel): string | null =>
  channel === 'text' && addressee.isHomePhone ? null : addressee[DETAILS[channel]];

/**
 * Where a message goes now: the record's addresses and language. The form's address stands in only if it was not
 * the record's, so one that was removed or replaced is never written to again. It does so where the record has none, and
 * for a confidential matter where the record's is a family's.
 */
export async function recipientOf(ctx: Context, item: InboxItem): Promise<Recipient> {
  const record = item.personId ? await replyContact(ctx, item.personId, scopeOf(item), item) : null;
  const isShared = (given?: string | null): Promise<boolean> =>
    isReadByOthers(ctx, { personId: item.personId }, given ?? null);
  const address = async (detail: 'email' | 'phone'): Promise<string | null> => {
    if (item.isConfidential && item.offRecord.includes(detail) && (await isShared(record?.[detail])))
      return item[detail];
    const isFormsAlone = !record || (item.offRecord.includes(detail) && !record.held.includes(detail));
    return record?.[detail] ?? (isFormsAlone ? item[detail] : null);
  };
  const [email, phone] = await Promise.all([address('email'), address('phone')]);
  const isHomePhone = item.kind !== 'text' && record?.phone === phone && record.isHomePhone;
  const present = { email, phone, isHomePhone, language: (record ?? item).language };
  const areShared = await Promise.all(CHANNELS.map((channel) => isShared(addressFor(present, channel))));
  const open = CHANNELS.filter((channel) => addressFor(present, channel));
  // Someone who left the family's mailbox or phone off the form may have meant to.
  const asked = open.filter((channel) => addressFor(item, channel));
  return {
    ...present,
    held: CHANNELS.filter((channel) => record?.held.includes(DETAILS[channel])),
    shared: CHANNELS.filter((_, index) => areShared[index]),
    noticeChannels: asked.length > 0 ? asked : open,
  };
}
