import { describeProblem, UserError } from '#platform/errors.ts';
import { PlainError } from '#platform/plain-error.ts';
import type { Teardown } from '#platform/teardown.ts';

function explain(error: unknown): unknown {
  if (error instanceof PlainError) return error.message;
  if (!(error instanceof UserError)) return error;
  return error.problems.map((each) => [each.field, describeProblem(each, 'en')].filter(Boolean).join(': ')).join('\n');
}

/** Prints one sentence for an error that the operator can fix, and a stack trace for a bug. */
export async function exitWithExplanation(error: unknown, teardown: Teardown): Promise<never> {
  // Errors caused by shutting down are expected.
  await teardown.exiting;
  console.error(explain(error));
  await teardown.run();
  process.exit(1);
}
