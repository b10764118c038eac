import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { GroupMessage } from '../entities/group-message.ts';

export function listMessages({ db }: Context, groupId: string, page: PageRequest): Promise<Page<GroupMessage>> {
  const query = db.createQueryBuilder(GroupMessage, 'message').where({ groupId });
  return paginate(query, page, { by: 'message.created_at', descending: true });
}

export async function ownMessages({ db }: Context, authorId: string): Promise<Record<string, unknown>> {
  const messages = await db.find(GroupMessage, { where: { authorId }, order: { createdAt: 'ASC' } });
  return { groupMessages: messages.map(({ createdAt, body }) => ({ createdAt, body })) };
}
