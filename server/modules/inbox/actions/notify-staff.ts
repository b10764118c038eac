import { alertStaff, staffResponsibleFor } from '#modules/notices';
import type { Context } from '#platform/context.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { staffOf } from '../queries/staff.ts';
import { CONFIDENTIAL, KIND_NAMES, NOTICES } from '../templates.ts';
import { adminPathOf, inboxOf, scopeOf } from '../visibility.ts';

export const MY_FOLLOW_UPS = '/admin/my-follow-ups';

/** Notifies the assignee, or else everyone responsible for it. Only those who may see it count as either. */
export async function notifyStaff(
  tx: Context,
  item: Pick<InboxItem, 'id' | 'kind' | 'isConfidential' | 'assigneeId'>,
  reason: keyof typeof NOTICES,
  path = adminPathOf(item),
): Promise<void> {
  const inbox = inboxOf(item.kind);
  const staff = await staffOf(tx, inbox, item.isConfidential);
  const assignee = staff.find(({ id }) => id === item.assigneeId);
  const readers = assignee ? [assignee] : await staffResponsibleFor(tx, scopeOf(item));
  const what = inbox === 'followUps' && item.isConfidential ? CONFIDENTIAL : KIND_NAMES[item.kind];
  // A public form assigns the steps of a first visit, so those notices are limited as the form's own is.
  const isByStaff = ['admin', 'integrator'].includes(tx.actor.kind);
  await alertStaff(
    tx,
    readers.filter(({ id }) => staff.some((account) => account.id === id)),
    {
      subject: inEachLanguage((language) => `${NOTICES[reason][language]}: ${what[language]}`),
      path,
      kind: reason === 'assigned' && isByStaff ? 'assignment' : 'routine',
    },
  );
}
