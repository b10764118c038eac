import type { Services } from '#platform/context.ts';
import { listen } from '#platform/database/listen.ts';
import { TOPIC_CHANNEL } from '#platform/jobs/pub-sub.ts';
import type { Teardown } from '#platform/teardown.ts';

/** A tab holds one stream, and a whole congregation may share the address of the church's Wi-Fi. */
const LIMITS = { inAll: 5000, fromOneAddress: 1500 };

/** This process's streams. Aborting one closes it without `complete`, so its client reconnects and refetches. */
export class OpenStreams {
  private readonly streams = new Set<AbortController>();
  private readonly countFrom = new Map<string, number>();
  private isClosed = false;

  constructor(private readonly limits = LIMITS) {}

  /** Undefined when there is no room. */
  open(address: string): AbortController | undefined {
    const count = this.countFrom.get(address) ?? 0;
    if (this.isClosed || this.streams.size >= this.limits.inAll || count >= this.limits.fromOneAddress)
      return undefined;
    const stream = new AbortController();
    this.streams.add(stream);
    this.countFrom.set(address, count + 1);
    stream.signal.addEventListener('abort', () => {
      this.streams.delete(stream);
      const left = (this.countFrom.get(address) ?? 1) - 1;
      if (left > 0) this.countFrom.set(address, left);
      else this.countFrom.delete(address);
    });
    return stream;
  }

  dropAll(): void {
    for (const stream of this.streams) stream.abort();
  }

  close(): void {
    this.isClosed = true;
    this.dropAll();
  }
}

/** Resolves once PostgreSQL is being listened to. */
export function feedStreams({ sidePool, pubSub }: Services, teardown: Teardown): Promise<OpenStreams> {
  const streams = new OpenStreams();
  return new Promise((resolve) => {
    teardown.add(
      listen(sidePool, TOPIC_CHANNEL, (notice) => {
        if (notice !== undefined) return pubSub.deliver(notice);
        streams.dropAll();
        resolve(streams);
      }),
    );
  });
}
