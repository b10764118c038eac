import { alertStaff, staffResponsibleFor } from '#modules/notices';
import type { Context } from '#platform/context.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { staffOf } from '../queries/staff.ts';
import { KIND_NAMES, NOTICES } from '../templates.ts';
import { adminPathOf, INBOXES, inboxOf } from '../visibility.ts';

/** Notifies the assignee, or else everyone responsible for the inbox. */
export async function notifyStaff(tx: Context, item: InboxItem, reason: keyof typeof NOTICES): Promise<void> {
  const inbox = inboxOf(item.kind);
  const assignee = (await staffOf(tx, inbox)).find(({ id }) => id === item.assigneeId);
  await alertStaff(tx, assignee ? [assignee] : await staffResponsibleFor(tx, INBOXES[inbox].scope), {
    subject: inEachLanguage((language) => `${NOTICES[reason][language]}: ${KIND_NAMES[item.kind][language]}`),
    path: adminPathOf(item),
    kind: reason === 'assigned' ? 'assignment' : 'routine',
  });
}
