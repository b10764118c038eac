/** Collects how to close what was opened, and closes it in reverse order. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps.splice(0).reverse()) await step();
  }

  /** For a process that runs until it is told to stop. */
  runOnSignal(): void {
    let stopping: Promise<void> | undefined;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      // npm forwards a Ctrl-C that the terminal has already delivered, so it may come twice.
      process.on(signal, () => void (stopping ??= this.run().finally(() => process.exit())));
    }
  }
}
