import { describeProblem, UserError } from '#platform/errors.ts';
import { PlainError } from '#platform/plain-error.ts';
import type { Teardown } from '#platform/teardown.ts';

function explain(error: unknown): unknown {
  if (error instanceof PlainError) return error.message;
  if (!(error instanceof UserError)) return error;
  return error.problems.map((each) => [each.field, describeProblem(each, 'en')].filter(Boolean).join(': ')).join('\n');
}

/** What the operator can mend gets its sentence; only a fault of ours gets a stack. */
export async function exitWithExplanation(error: unknown, teardown: Teardown): Promise<never> {
  // What fails because the process was told to stop is no fault.
  await teardown.exiting;
  console.error(explain(error));
  await teardown.run();
  process.exit(1);
}
