import type { Client } from 'urql';
import { StudyEntrySaveDocument, type SavedEntryFragment, type StudyEntrySaveMutation } from '#generated/notebook.ts';
import { currentSessionId, onSessionChange, signOutHooks } from '#shared/session/member-token.ts';
import { readStoredObject, store } from '#shared/storage.ts';

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 5_000;
const GIVE_UP_MS = 20_000;

export interface EntryPlace extends Pick<SavedEntryFragment, 'kind' | 'anchor'> {
  translation?: string | null;
}

interface Unsent extends EntryPlace {
  value: string;
  /** The text when typing began. The server merges against it, to keep another device's lines. */
  replaces: string;
}

export type SaveState = 'untouched' | 'saving' | 'saved' | 'waiting' | 'refused';

function isUnsent(stored: unknown): stored is Unsent {
  const { kind, anchor, value, replaces } = { ...(stored as Partial<Unsent> | null) };
  return [kind, anchor, value, replaces].every((each) => typeof each === 'string');
}

/** One member's entries: the saved ones, overlaid with unsent edits. Unsent edits survive a reload. */
export class Outbox {
  readonly saveCounts = { bookmark: 0, highlight: 0, note: 0, answer: 0 };
  private readonly saved = new Map<string, SavedEntryFragment>();
  private readonly unsent = new Map<string, Unsent>();
  private readonly touched = new Set<string>();
  private readonly refusals = new Map<string, string>();
  private readonly listeners = new Set<() => void>();
  private readonly sessionId = currentSessionId();
  private client: Client | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSending = false;
  private isCutOff = false;

  constructor(private readonly accountId: string) {
    for (const [key, stored] of Object.entries(readStoredObject('unsentEntries')))
      if (isUnsent(stored) && key === this.keyOf(stored)) this.unsent.set(key, stored);
  }

  /** False from the moment that its member signs out. */
  get isCurrent(): boolean {
    return this.sessionId === currentSessionId();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  valueAt(place: EntryPlace): string | undefined {
    const key = this.keyOf(place);
    return (this.unsent.get(key) ?? this.saved.get(key))?.value;
  }

  stateAt(place: EntryPlace): SaveState {
    const key = this.keyOf(place);
    if (!this.unsent.has(key)) return this.touched.has(key) ? 'saved' : 'untouched';
    if (this.refusals.has(key)) return 'refused';
    return this.isCutOff ? 'waiting' : 'saving';
  }

  refusalAt(place: EntryPlace): string | undefined {
    return this.refusals.get(this.keyOf(place));
  }

  /** Ignores a response that is older than a later save. */
  learn(entries: SavedEntryFragment[]): void {
    for (const entry of entries) {
      const key = this.keyOf(entry);
      if (entry.version > (this.saved.get(key)?.version ?? 0)) this.saved.set(key, entry);
    }
    this.notifyListeners();
  }

  write({ kind, anchor, translation }: EntryPlace, value: string): void {
    const key = this.keyOf({ kind, anchor });
    const replaces = this.unsent.get(key)?.replaces ?? this.saved.get(key)?.value ?? '';
    this.refusals.delete(key);
    this.hold(key, { kind, anchor, translation, value, replaces });
    this.sendAfter(kind === 'note' || kind === 'answer' ? TYPING_PAUSE_MS : 0);
    this.notifyListeners();
  }

  connect(client: Client): void {
    this.client = client;
    this.sendAfter(0);
  }

  sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), milliseconds);
  }

  /** Resolves once everything that can be sent has been. */
  readonly flush = (): Promise<void> =>
    new Promise((resolve) => {
      if (!this.client || !this.next) return resolve();
      const stop = this.subscribe(() => {
        if (this.next && !this.isCutOff) return;
        stop();
        resolve();
      });
      this.sendAfter(0);
    });

  private get next(): [string, Unsent] | undefined {
    return [...this.unsent].find(([key]) => !this.refusals.has(key));
  }

  private keyOf({ kind, anchor }: EntryPlace): string {
    return `${this.accountId} ${kind} ${anchor}`;
  }

  private notifyListeners(): void {
    this.listeners.forEach((listener) => listener());
  }

  /** Changes only this key in storage, which other tabs share. */
  private hold(key: string, entry: Unsent | undefined): void {
    if (entry) this.unsent.set(key, entry);
    else this.unsent.delete(key);
    const stored = JSON.stringify({ ...readStoredObject('unsentEntries'), [key]: entry });
    if (this.isCurrent) store('unsentEntries', stored === '{}' ? null : stored);
  }

  private async send(): Promise<void> {
    const [key, sent] = this.next ?? [];
    if (!key || !sent || !this.client || this.isSending || !this.isCurrent) return;
    this.isSending = true;
    const patiently: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(GIVE_UP_MS) });
    const { data } = await this.client.mutation<StudyEntrySaveMutation>(
      StudyEntrySaveDocument,
      { input: sent },
      { refetch: false, fetch: patiently },
    );
    this.isSending = false;
    this.isCutOff = !data;
    const { entry, userErrors = [] } = data?.studyEntrySave ?? {};
    const latest = this.unsent.get(key);
    const isTyping = latest !== undefined && latest !== sent;
    if (entry) {
      this.touched.add(key);
      this.saveCounts[entry.kind] += 1;
      this.hold(key, isTyping ? { ...latest, replaces: sent.value } : undefined);
    }
    if (userErrors[0] && !isTyping) this.refusals.set(key, userErrors[0].message);
    this.learn(entry ? [entry] : []);
    this.sendAfter(this.isCutOff ? RETRY_MS : isTyping ? TYPING_PAUSE_MS : 0);
  }
}

const outboxes = new Map<string, Outbox>();

/** Kept outside React, so that text is still sent after the member leaves the page. */
export function outboxOf(accountId: string): Outbox {
  const known = outboxes.get(accountId);
  if (known?.isCurrent) return known;
  const outbox = new Outbox(accountId);
  outboxes.set(accountId, outbox);
  const sendNow = (): void => outbox.sendAfter(0);
  addEventListener('online', sendNow);
  signOutHooks.add(outbox.flush);
  const stopListening = onSessionChange(() => {
    if (outbox.isCurrent) return;
    if (outboxes.get(accountId) === outbox) outboxes.delete(accountId);
    removeEventListener('online', sendNow);
    signOutHooks.delete(outbox.flush);
    stopListening();
  });
  return outbox;
}
