import { useEffect, useSyncExternalStore } from 'react';
import { useClient } from 'urql';
import { useEntriesAtQuery, type SavedEntryFragment } from '#generated/notebook.ts';
import { useSession } from '#shared/session/session.tsx';
import { outboxOf, type EntryPlace, type Outbox, type SaveState } from './outbox.ts';

function useOutbox(): Outbox {
  return outboxOf(useSession().viewer?.id ?? '');
}

/** Shows these entries wherever `useEntry` asks for them, and sends whatever is waiting. */
export function useKnownEntries(entries: SavedEntryFragment[] | undefined): void {
  const outbox = useOutbox();
  const client = useClient();
  useEffect(() => outbox.connect(client), [outbox, client]);
  useEffect(() => entries && outbox.learn(entries), [outbox, entries]);
}

/** Asks again on coming back to the tab, since another device may have written meanwhile. */
export function useEntriesAt(anchors: string[]): void {
  const [{ data }, refetch] = useEntriesAtQuery({ variables: { anchors }, requestPolicy: 'network-only' });
  useKnownEntries(data?.viewer.studyEntriesAt);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['focus', 'online']) addEventListener(event, () => refetch(), listening);
    return () => listening.abort();
  }, [refetch]);
}

export interface Entry {
  value: string;
  state: SaveState;
  refusal: string | undefined;
  write: (value: string) => void;
  sendNow: () => void;
}

/** For members only, under a component that loads the entries. `value` is used until they have loaded. */
export function useEntry(place: EntryPlace & { value?: string }): Entry {
  const outbox = useOutbox();
  return {
    value: useSyncExternalStore(outbox.subscribe, () => outbox.valueAt(place) ?? place.value ?? ''),
    state: useSyncExternalStore(outbox.subscribe, () => outbox.stateAt(place)),
    refusal: outbox.refusalAt(place),
    write: (value) => outbox.write(place, value),
    sendNow: () => outbox.sendAfter(0),
  };
}

/** Grows each time the server has taken an entry of this kind. */
export function useSaveCount(kind: EntryPlace['kind']): number {
  const outbox = useOutbox();
  return useSyncExternalStore(outbox.subscribe, () => outbox.saveCounts[kind]);
}
