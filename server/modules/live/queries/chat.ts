import { Not, type SelectQueryBuilder } from 'typeorm';
import { Account } from '#modules/identity';
import { awaitsCaller, mutesInForce, reportsMadeBy } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { ChatMessage } from '../entities/chat-message.ts';
import { CHAT } from '../forum.ts';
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

/** What moderators read. A deleted message is listed only while a report of it waits. */
function messagesToModerate(ctx: Context, isReported: boolean): SelectQueryBuilder<ChatMessage> {
  const isWaiting = awaitsCaller(ctx, CHAT, 'message');
  return ctx.db
    .createQueryBuilder(ChatMessage, 'message')
    .where(isReported ? isWaiting : `(message.text <> '' OR ${isWaiting})`);
}

export function listAllMessages(
  ctx: Context,
  args: SearchRequest & { isReported: boolean },
): Promise<Page<ChatMessage>> {
  const query = messagesToModerate(ctx, args.isReported).innerJoin(Account, 'author', 'author.id = message.author_id');
  const columns = ['message.text', 'author.full_name', 'author.display_name', 'author.username'];
  return paginate(matchingWords(query, columns, args.search), args, { by: 'message.created_at', descending: true });
}

export const countReportedMessages = (ctx: Context): Promise<number> => messagesToModerate(ctx, true).getCount();

export function listMutes(ctx: Context): Promise<{ id: string; endsAt: Date | null }[]> {
  return mutesInForce(ctx, CHAT).orderBy('mute.created_at', 'DESC').getMany();
}

export async function ownChatData(ctx: Context, authorId: string): Promise<Record<string, unknown>> {
  const messages = await ctx.db.find(ChatMessage, { where: { authorId, text: Not('') }, order: { createdAt: 'ASC' } });
  return {
    chatMessages: messages.map(({ text, createdAt, isHidden }) => ({ text, createdAt, isHidden })),
    chatReports: await reportsMadeBy(ctx, CHAT, authorId),
  };
}
