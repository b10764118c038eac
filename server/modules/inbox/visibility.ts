import type { SelectQueryBuilder } from 'typeorm';
import type { HistoryScope } from '#modules/people';
import { can, type Actor, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { InboxItem, ITEM_KINDS, type ItemKind } from './entities/inbox-item.ts';

export const INBOXES = {
  signUps: { scope: 'admin:inbox', path: '/admin/inbox/signups' },
  meetings: { scope: 'admin:pastoral', path: '/admin/inbox/meetings' },
} satisfies Record<string, { scope: Scope; path: string }>;

export type Inbox = keyof typeof INBOXES;

export function inboxOf(kind: ItemKind): Inbox {
  return kind === 'meeting' ? 'meetings' : 'signUps';
}

export function scopeOf(kind: ItemKind): HistoryScope {
  return INBOXES[inboxOf(kind)].scope;
}

/** The one rule for who may know that an item exists. */
function maySee(viewer: Pick<Actor, 'scopes'>, inbox: Inbox): boolean {
  return can(viewer, INBOXES[inbox].scope);
}

/** What the caller may see of one inbox, or of both. Narrow it with `andWhere`. */
export function itemsIn({ db, actor }: Context, inbox?: Inbox): SelectQueryBuilder<InboxItem> {
  const kinds = ITEM_KINDS.filter((kind) => inboxOf(kind) === (inbox ?? inboxOf(kind)) && maySee(actor, inboxOf(kind)));
  return db.createQueryBuilder(InboxItem, 'item').where('item.kind = ANY(:kinds)', { kinds });
}

export function adminPathOf({ id, kind }: InboxItem): string {
  return `${INBOXES[inboxOf(kind)].path}/${id}`;
}
