import { createClient, type ExecutionResult } from 'graphql-sse';
import type { Caller } from './client.ts';

/** The server's heartbeat comes every 12 seconds. */
const SILENCE_MS = 30_000;
/** Components that appear together share one attempt. */
const GATHER_MS = 50;
const LONGEST_PAUSE_MS = 20_000;

export interface Follower {
  query: string;
  variables: Record<string, unknown>;
  onData: (data: unknown) => void;
  onGap: () => void;
}

/** One connection for all that a caller follows in this tab, opened anew whenever that changes. */
class LiveStream {
  private readonly followers = new Set<Follower>();
  private hangUp: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private attempt = 0;

  constructor(private readonly caller: Caller) {}

  follow(follower: Follower): () => void {
    this.followers.add(follower);
    this.reopen();
    return () => void (this.followers.delete(follower) && this.reopen());
  }

  reopen(afterMs = GATHER_MS): void {
    this.attempt += 1;
    this.hangUp?.();
    this.hangUp = undefined;
    clearTimeout(this.timer);
    if (this.followers.size > 0) active.add(this);
    else active.delete(this);
    if (active.has(this) && !document.hidden && navigator.onLine)
      this.timer = setTimeout(() => void this.open(), afterMs);
  }

  /** At random, so that a congregation does not return to a restarted server all at once. */
  private retry(): void {
    const pause = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** this.failures);
    this.failures += 1;
    this.reopen(pause * (0.5 + Math.random()));
  }

  /** A dead connection often raises no error, so silence counts as failure. */
  private expectSound(attempt: number): void {
    if (attempt !== this.attempt) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  private async fetchWatched(attempt: number, url: string, init: RequestInit): Promise<Response> {
    // Tools that wait for a page's important requests to finish would otherwise wait for ever.
    const response = await fetch(url, { ...init, priority: 'low' });
    const listener = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        this.expectSound(attempt);
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(listener), response);
  }

  private async receive(
    follower: Follower,
    { data, errors }: ExecutionResult<unknown, unknown>,
    token: string | null,
  ): Promise<void> {
    if (!errors) return follower.onData(data);
    const { credentials } = this.caller;
    if (token && errors.some(({ extensions }) => extensions?.code === 'UNAUTHENTICATED')) {
      if (credentials.token() === token) await credentials.renew();
      if (credentials.token() !== token) return this.retry();
    }
    follower.onGap();
  }

  private async open(): Promise<void> {
    const { attempt } = this;
    const { credentials, language } = this.caller;
    this.expectSound(attempt);
    if (credentials.isDue()) await credentials.renew();
    const followers = [...this.followers];
    const [first, ...alongside] = followers.map(({ query, variables }) => ({ query, variables }));
    if (!first || attempt !== this.attempt) return;
    const token = credentials.token();
    const client = createClient({
      url: `/graphql/stream?lng=${language}`,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      retryAttempts: 0,
      fetchFn: (url: string, init: RequestInit) => this.fetchWatched(attempt, url, init),
    });
    this.hangUp = client.subscribe<unknown, { index: number }>(
      { ...first, extensions: { alongside } },
      {
        next: (result) => {
          const follower = followers[result.extensions?.index ?? 0];
          if (follower && attempt === this.attempt) void this.receive(follower, result, token);
        },
        error: () => attempt === this.attempt && this.retry(),
        // Every subscription was refused, and asking again would change nothing.
        complete: () => attempt === this.attempt && clearTimeout(this.timer),
      },
      {
        connected: () => {
          this.failures = 0;
          for (const { onGap } of followers) onGap();
        },
      },
    );
  }
}

const streams = new WeakMap<Caller, LiveStream>();
const active = new Set<LiveStream>();

const reopenAll = (): void => active.forEach((stream) => stream.reopen());
document.addEventListener('visibilitychange', reopenAll);
addEventListener('online', reopenAll);
addEventListener('offline', reopenAll);

/** Returns the function that unsubscribes. */
export function follow(caller: Caller, follower: Follower): () => void {
  const stream = streams.get(caller) ?? new LiveStream(caller);
  streams.set(caller, stream);
  return stream.follow(follower);
}
