import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useClient } from 'urql';
import {
  ChatChangedDocument,
  ChatMessagesDocument,
  type ChatChangedSubscription,
  type ChatLineFragment,
  type ChatMessagesQuery,
} from '#generated/chat.ts';
import { useLive } from '#shared/api/use-live.ts';

const MOST_ON_SCREEN = 200;

type Change = ChatChangedSubscription['chatChanged'];

function changed(messages: ChatLineFragment[], { shown, hiddenIds }: Change): ChatLineFragment[] {
  const kept = messages.filter(({ id }) => id !== shown?.id && !hiddenIds.includes(id));
  if (!shown) return kept;
  return [...kept, shown].sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt)).slice(-MOST_ON_SCREEN);
}

interface Chat {
  /** Undefined until the first answer. */
  messages: ChatLineFragment[] | undefined;
  apply: (change: Change) => void;
}

export function useChat(streamId: string): Chat {
  const client = useClient();
  const [messages, setMessages] = useState<ChatLineFragment[]>();
  // Changes that arrive during a fetch may be missing from its answer, so they are applied again.
  const sinceAsking = useRef<Change[]>(undefined);
  const lastFetch = useRef(Promise.resolve());

  function apply(change: Change): void {
    sinceAsking.current?.push(change);
    setMessages((before) => changed(before ?? [], change));
  }

  async function fetchList(): Promise<void> {
    const changes: Change[] = [];
    sinceAsking.current = changes;
    const { data } = await client.query<ChatMessagesQuery>(
      ChatMessagesDocument,
      { streamId },
      { requestPolicy: 'network-only' },
    );
    sinceAsking.current = undefined;
    if (data) setMessages(changes.reduce(changed, data.chatMessages));
  }

  /** Fetches run in turn, or urql would reuse a request from before the connection came back. */
  function catchUp(): void {
    lastFetch.current = lastFetch.current.then(fetchList);
  }

  const load = useEffectEvent(catchUp);
  useEffect(() => load(), []);
  useLive<ChatChangedSubscription>(ChatChangedDocument, {
    variables: { streamId },
    catchUp,
    onEvent: ({ chatChanged }) => apply(chatChanged),
  });
  return { messages, apply };
}
