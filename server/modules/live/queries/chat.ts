import { IsNull, MoreThan, type FindOptionsWhere } from 'typeorm';
import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { ChatMessage } from '../entities/chat-message.ts';
import { ChatMute } from '../entities/chat-mute.ts';
import { isChatOpen } from '../timing.ts';
import { findStream } from './streams.ts';

const MESSAGES_SHOWN = 100;

export async function hasOpenChat(ctx: Context, streamId: string): Promise<boolean> {
  const stream = await findStream(ctx, streamId);
  return stream !== null && isChatOpen(stream, ctx.now);
}

/** The one rule for what anyone may read: what is not hidden, while its chat is open. Oldest first. */
export async function shownMessages(
  ctx: Context,
  streamId: string,
  only: { id?: string } = {},
): Promise<ChatMessage[]> {
  if (!(await hasOpenChat(ctx, streamId))) return [];
  const where = { ...only, streamId, isHidden: false };
  const latest = await ctx.db.find(ChatMessage, {
    where,
    order: { createdAt: 'DESC', id: 'DESC' },
    take: MESSAGES_SHOWN,
  });
  return latest.reverse();
}

export function listAllMessages({ db }: Context, args: SearchRequest): Promise<Page<ChatMessage>> {
  const query = db
    .createQueryBuilder(ChatMessage, 'message')
    .innerJoin(Account, 'author', 'author.id = message.account_id');
  const columns = ['message.text', 'author.full_name', 'author.display_name', 'author.username'];
  return paginate(matchingWords(query, columns, args.search), args, { by: 'message.created_at', descending: true });
}

const inForce = (now: Date, where: FindOptionsWhere<ChatMute> = {}): FindOptionsWhere<ChatMute>[] => [
  { ...where, until: IsNull() },
  { ...where, until: MoreThan(now) },
];

export function isMuted({ db, now }: Context, accountId: string): Promise<boolean> {
  return db.existsBy(ChatMute, inForce(now, { accountId }));
}

export function mutesInForce({ db, now }: Context): Promise<ChatMute[]> {
  return db.find(ChatMute, { where: inForce(now), order: { createdAt: 'DESC' } });
}

export async function ownChatData({ db }: Context, accountId: string): Promise<Record<string, unknown>> {
  const messages = await db.find(ChatMessage, { where: { accountId }, order: { createdAt: 'ASC' } });
  return { chatMessages: messages.map(({ text, createdAt, isHidden }) => ({ text, createdAt, isHidden })) };
}
