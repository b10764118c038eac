import {
  useFollowUpUpdateMutation,
  useInboxUpdateMutation,
  type FollowUpInput,
  type InboxKind,
  type InboxOutcomeFragment,
} from '#generated/inbox.ts';
import type { MutationAnswer } from '#shared/api/outcome.ts';
import { STAFF_KINDS } from '#shared/follow-up/fields.tsx';

export const INBOXES = {
  signUps: {
    path: '/admin/inbox/signups',
    kinds: ['visit', 'join', 'event', 'class', 'volunteer', 'textHome', 'text'],
  },
  meetings: { path: '/admin/inbox/meetings', kinds: ['meeting'] },
  followUps: { path: '/admin/follow-ups', kinds: [...STAFF_KINDS, 'firstVisit'] },
} satisfies Record<string, { path: string; kinds: InboxKind[] }>;

export type Inbox = keyof typeof INBOXES;

export function inboxOf({ kind }: { kind: InboxKind }): Inbox {
  if (kind === 'meeting') return 'meetings';
  return INBOXES.signUps.kinds.some((each) => each === kind) ? 'signUps' : 'followUps';
}

/** Each inbox has root fields of its own, and these variables choose among them. */
export const fieldsOf = (inbox: Inbox): Record<'isSignUp' | 'isMeeting' | 'isFollowUp', boolean> => ({
  isSignUp: inbox === 'signUps',
  isMeeting: inbox === 'meetings',
  isFollowUp: inbox === 'followUps',
});

type Update = (
  inbox: Inbox,
  change: { id: string; input: FollowUpInput; version?: number },
) => Promise<MutationAnswer<Record<string, InboxOutcomeFragment>>>;

export function useItemUpdate(): Update {
  const [, update] = useInboxUpdateMutation();
  const [, updateFollowUp] = useFollowUpUpdateMutation();
  return (inbox, change) =>
    inbox === 'followUps' ? updateFollowUp(change) : update({ ...change, isMeeting: inbox === 'meetings' });
}
