import type { DocumentNode } from 'graphql';
import { useEffect, useEffectEvent } from 'react';
import { stringifyDocument, useClient } from 'urql';
import { callers } from './client.ts';

interface Options<Data> {
  variables?: Record<string, unknown>;
  pause?: boolean;
  /** Fetches anew what the page shows. Called whenever the stream opens, since nothing that was missed is replayed. */
  catchUp: () => void;
  /** Without it, each event calls `catchUp`. */
  onEvent?: (data: Data) => void;
}

/** Follows a subscription while the component is on screen and the tab is visible. */
export function useLive<Data>(document: DocumentNode, { variables, pause, catchUp, onEvent }: Options<Data>): void {
  const caller = callers.get(useClient());
  const onGap = useEffectEvent(catchUp);
  const onData = useEffectEvent((data: unknown) => (onEvent ? onEvent(data as Data) : catchUp()));
  const variablesText = JSON.stringify(variables ?? {});
  useEffect(() => {
    if (pause || !caller) return;
    const follower = {
      query: stringifyDocument(document),
      variables: JSON.parse(variablesText) as Record<string, unknown>,
      onGap: () => onGap(),
      onData: (data: unknown) => onData(data),
    };
    // Without its code the page still works, only not live.
    const following = import('./live-stream.ts').then(({ follow }) => follow(caller, follower)).catch(() => undefined);
    return () => void following.then((leave) => leave?.());
  }, [caller, document, variablesText, pause]);
}
