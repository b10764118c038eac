import { expect, onTestFinished } from 'vitest';
import { earlierEventsDelivered } from './topics.ts';

/** One open subscription: `const feed = await member.subscribe('subscription { … }')`, then `await feed.next()`. */
export class Feed {
  /** Whole GraphQL results that have not been taken yet. */
  unread = [];
  /** 'complete' when the server has finished it, and 'dropped' when a client should reconnect. */
  ending = undefined;
  hangUp = new AbortController();

  /** Resolves once the server is listening for it, or has refused it. It hears only what happens afterwards. */
  static async open({ url, language, ip, token }, request) {
    await earlierEventsDelivered(url);
    const feed = new Feed();
    onTestFinished(() => feed.close());
    feed.response = await fetch(`${url}/graphql/stream`, {
      method: 'POST',
      signal: feed.hangUp.signal,
      body: JSON.stringify(request),
      headers: {
        accept: 'text/event-stream',
        'content-type': 'application/json',
        'accept-language': language,
        'x-forwarded-for': ip,
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    feed.url = url;
    expect(feed.response.status).toBe(200);
    void feed.read();
    return feed;
  }

  async read() {
    let rest = '';
    try {
      for await (const chunk of this.response.body.pipeThrough(new TextDecoderStream())) {
        const messages = (rest + chunk).split('\n\n');
        rest = messages.pop();
        for (const message of messages) {
          if (message.startsWith('event: next')) this.unread.push(JSON.parse(message.slice(message.indexOf('{'))));
          if (message.startsWith('event: complete')) this.ending = 'complete';
        }
      }
    } catch {
      // A broken connection is a dropped one.
    }
    this.ending ??= 'dropped';
  }

  /** The next whole result. */
  async result() {
    await expect
      .poll(() => this.unread.length > 0 || Boolean(this.ending), { timeout: 30_000, interval: 10 })
      .toBe(true);
    expect(this.unread, `the stream was ${this.ending}`).not.toEqual([]);
    return this.unread.shift();
  }

  /** The value of the next event's root field. */
  async next() {
    const { data, errors } = await this.result();
    expect(errors).toBeUndefined();
    return Object.values(data)[0];
  }

  /** Waits for the end, and says which kind it was. */
  async ended() {
    await expect.poll(() => this.ending, { timeout: 30_000, interval: 10 }).toBeDefined();
    return this.ending;
  }

  /** The code that it is refused with next, after which nothing more may come. */
  async refusal() {
    const { errors } = await this.result();
    expect([await this.ended(), this.unread]).toEqual(['complete', []]);
    return errors?.[0].extensions.code;
  }

  /** The code that it was refused with on opening, if it was. A refusal is written before another request is answered. */
  async openingRefusal() {
    await (await fetch(`${this.url}/healthz`)).text();
    this.close();
    return this.unread[0]?.errors?.[0].extensions?.code;
  }

  close() {
    this.hangUp.abort();
  }
}
