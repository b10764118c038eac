/** Collects how to close what was opened, and closes it in reverse order. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];
  private readonly starts: Promise<unknown>[] = [];
  /** Set once a signal has asked the process to stop. It ends with the process. */
  exiting: Promise<void> | undefined;

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  /** Makes `run` wait for startup to finish, because closing what it still uses can fail or hang. */
  holdFor<Started>(start: Promise<Started>): Promise<Started> {
    this.starts.push(start);
    return start;
  }

  async run(): Promise<void> {
    await Promise.allSettled(this.starts);
    for (const step of this.steps.splice(0).reverse()) await step();
  }

  /** For a process that runs until it is told to stop. */
  runOnSignal(): void {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      // npm forwards a Ctrl-C that the terminal has already delivered, so it may come twice.
      process.on(signal, () => void (this.exiting ??= this.run().finally(() => process.exit())));
    }
  }
}
