import type { SelectQueryBuilder } from 'typeorm';
import type { HistoryScope } from '#modules/people';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { InboxItem, ITEM_KINDS, SIGN_UP_KINDS, type ItemKind } from './entities/inbox-item.ts';

export const INBOXES = {
  signUps: { scope: 'admin:inbox', path: '/admin/inbox/signups' },
  meetings: { scope: 'admin:pastoral', path: '/admin/inbox/meetings' },
  followUps: { scope: 'admin:inbox', path: '/admin/follow-ups' },
} satisfies Record<string, { scope: Scope; path: string }>;

export type Inbox = keyof typeof INBOXES;

export function inboxOf(kind: ItemKind): Inbox {
  if (kind === 'meeting') return 'meetings';
  return SIGN_UP_KINDS.some((each) => each === kind) ? 'signUps' : 'followUps';
}

/** Whose part of a person's history it is, which decides the holds that apply. */
export function scopeOf({ isConfidential }: { isConfidential?: boolean }): HistoryScope {
  return isConfidential ? 'admin:pastoral' : 'admin:inbox';
}

/**
 * The one rule for who may know that an item exists: its inbox's scope, and admin:pastoral if it is confidential.
 * Having started it or being its assignee opens nothing. Narrow it with `andWhere`.
 */
export function itemsIn({ db, actor }: Context, inbox?: Inbox): SelectQueryBuilder<InboxItem> {
  const kinds = ITEM_KINDS.filter(
    (kind) => inboxOf(kind) === (inbox ?? inboxOf(kind)) && can(actor, INBOXES[inboxOf(kind)].scope),
  );
  const query = db.createQueryBuilder(InboxItem, 'item').where('item.kind = ANY(:kinds)', { kinds });
  return can(actor, 'admin:pastoral') ? query : query.andWhere('NOT item.is_confidential');
}

/** For the answer to a change that may have closed the item to whoever made it. */
export function ifVisible({ actor }: Context, item: InboxItem): InboxItem | null {
  return can(actor, scopeOf(item)) ? item : null;
}

export function adminPathOf({ id, kind }: Pick<InboxItem, 'id' | 'kind'>): string {
  return `${INBOXES[inboxOf(kind)].path}/${id}`;
}
