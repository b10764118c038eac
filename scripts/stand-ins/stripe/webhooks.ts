import { createHmac } from 'node:crypto';
import { unixNow, type Event, type Records } from './records.ts';

/** Posts the account's events to the site as they happen, or holds them for a test to deliver as it likes. */
export class Webhooks {
  siteUrl: string | undefined;
  private isHolding = false;
  private taken = 0;

  constructor(
    private readonly records: Records,
    private readonly secret: string,
  ) {}

  hold(): void {
    this.isHolding = true;
  }

  /** Stops holding, and hands over what was held: to `send` in any order, twice, or never. */
  release(): Event[] {
    this.isHolding = false;
    return this.takeNew();
  }

  /**
   * Returns the site's status code. Signed by Stripe's documentation, not its SDK, so that the site's check is tested
   * independently.
   */
  async send(event: Event, { secret = this.secret, signedAt = unixNow() } = {}): Promise<number> {
    const body = JSON.stringify(event);
    const signature = createHmac('sha256', secret).update(`${signedAt}.${body}`).digest('hex');
    const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': `t=${signedAt},v1=${signature}` };
    const response = await fetch(`${this.siteUrl}/webhooks/stripe`, { method: 'POST', headers, body });
    await response.arrayBuffer();
    return response.status;
  }

  /** A site that is not there misses them, as it would Stripe's. */
  async deliverNew(): Promise<void> {
    if (this.isHolding || !this.siteUrl) return;
    for (const event of this.takeNew()) await this.send(event).catch(() => undefined);
  }

  private takeNew(): Event[] {
    const events = this.records.events.slice(this.taken);
    this.taken += events.length;
    return events;
  }
}
