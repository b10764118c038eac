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
  // What happens while the list is on its way may or may not be in it, so it is applied again.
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

  /** One after another: urql would answer with a request that set out before the gap ended. */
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
