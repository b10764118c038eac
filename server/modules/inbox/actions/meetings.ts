import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import * as read from '#platform/input.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { recipientOf } from '../queries/recipient.ts';
import { actingAccount } from '../queries/staff.ts';
import type { Occasion } from '../templates.ts';
import { changeItem, markInProgress } from './follow-up.ts';
import { sendTemplate } from './write-to-person.ts';

const NEWS = {
  note: read.optional(read.paragraphs(600)),
  allowsShared: (given?: boolean | null) => given ?? false,
};

const VALIDATORS = {
  day: read.day,
  time: read.clockTime,
  minutes: read.wholeNumber(10, 480),
  place: read.optional(read.line(200)),
  ...NEWS,
};

async function notifyRequester(
  tx: Context,
  item: InboxItem,
  occasion: Occasion,
  { note, allowsShared }: { note: string | null; allowsShared: boolean },
): Promise<void> {
  const to = await recipientOf(tx, item);
  const channels = to.noticeChannels.filter((channel) => allowsShared || !to.shared.includes(channel));
  for (const channel of channels) await sendTemplate(tx, item, { occasion, channel, to, note });
}

/** Gives a request its time, or moves it. The calendar entry keeps its identity, so a move replaces it. */
export async function acceptMeeting(
  ctx: Context,
  id: string,
  input: read.InputOf<typeof VALIDATORS>,
): Promise<InboxItem> {
  const { day, time, minutes, place, ...news } = read.readFields(input, VALIDATORS);
  const startsAt = instantOf(day, time, (await churchDetails(ctx)).timeZone);
  if (startsAt <= ctx.now) throw inboxErrors.MEETING_IN_PAST('day');
  return changeItem(ctx, { inbox: 'meetings', id }, async (tx, before) => {
    const isSet = before.startsAt !== null && !before.isCancelled;
    const isSame =
      before.startsAt?.getTime() === startsAt.getTime() && before.minutes === minutes && before.place === place;
    if (isSet && isSame) throw inboxErrors.MEETING_UNCHANGED();
    const item = await markInProgress(tx, before, {
      startsAt,
      minutes,
      place,
      status: 'inProgress',
      isCancelled: false,
      calendarSequence: before.startsAt ? before.calendarSequence + 1 : 0,
      assigneeId: before.assigneeId ?? (await actingAccount(tx))?.id ?? null,
    });
    await notifyRequester(tx, item, isSet ? 'moved' : 'accepted', news);
  });
}

export function cancelMeeting(ctx: Context, id: string, input: read.InputOf<typeof NEWS>): Promise<InboxItem> {
  const news = read.readFields(input, NEWS);
  return changeItem(ctx, { inbox: 'meetings', id }, async (tx, before) => {
    if (!before.startsAt || before.isCancelled) throw inboxErrors.MEETING_NOT_SET();
    const item = await markInProgress(tx, before, { isCancelled: true, calendarSequence: before.calendarSequence + 1 });
    await notifyRequester(tx, item, 'cancelled', news);
  });
}
