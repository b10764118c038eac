import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { sweepChat } from './actions/chat.ts';
import { broadcastJob } from './actions/publish.ts';
import { updateStream } from './actions/streams.ts';
import { ChatMessage, ChatReport } from './entities/chat-message.ts';
import { LiveStream } from './entities/live-stream.ts';
import { AdminStreamResolver, streamEdits } from './graphql/admin-streams.ts';
import { ChatResolver } from './graphql/chat.ts';
import { LiveResolver } from './graphql/live.ts';
import { ChatModerationResolver, moderatedChatFields } from './graphql/moderation.ts';
import { ownChatData } from './queries/chat.ts';

export { countReportedMessages } from './queries/chat.ts';

export const live: Module = {
  entities: [LiveStream, ChatMessage, ChatReport],
  resolvers: [
    LiveResolver,
    AdminStreamResolver,
    ChatResolver,
    ChatModerationResolver,
    moderatedChatFields,
    streamEdits.resolver,
  ],
  jobs: [broadcastJob, sweepChat],
  accountData: ownChatData,
  translations: [
    translatedTable(LiveStream, {
      scope: 'admin:content',
      kind: { en: 'Live stream', es: 'Transmisión en vivo' },
      columns: { title: { en: 'Title', es: 'Título' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/live?edit=${id}`,
      reword: rewordWith(updateStream),
      isRetired: ({ endsAt }, { now }) => endsAt <= now,
    }),
  ],
};
