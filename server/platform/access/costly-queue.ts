/** How long the costliest request lets cheaper ones go ahead of it. */
const LONGEST_DEFERRAL_MS = 10_000;

/** After a costly request its slot stays idle for as long again, which leaves half the time to everything else. */
type EndTurn = (how: { rests: boolean }) => void;

interface Waiting {
  price: number;
  dueAt: number;
  start: () => void;
}

/** Queues costly requests, cheapest first, so that the running ones' prices add up to at most `room`. */
export class CostlyQueue {
  private readonly waiting: Waiting[] = [];
  private underWay = 0;

  constructor(
    private readonly room: number,
    private readonly longestTurnMs: number,
  ) {}

  async takeTurn(price: number): Promise<EndTurn> {
    const { waiting } = this;
    await new Promise<void>((start) => {
      const dueAt = performance.now() + (price / this.room) * LONGEST_DEFERRAL_MS;
      waiting.splice(waiting.findLastIndex((other) => other.dueAt <= dueAt) + 1, 0, { price, dueAt, start });
      this.advance();
    });
    const began = performance.now();
    let held = price;
    const end = (): void => {
      clearTimeout(timer);
      this.underWay -= held;
      held = 0;
      this.advance();
    };
    const timer = setTimeout(end, this.longestTurnMs).unref();
    return ({ rests }) => (rests ? void setTimeout(end, performance.now() - began).unref() : end());
  }

  private advance(): void {
    for (let [next] = this.waiting; next && this.underWay + next.price <= this.room; [next] = this.waiting) {
      this.waiting.shift();
      this.underWay += next.price;
      next.start();
    }
  }
}
