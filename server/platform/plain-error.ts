/** A failure the operator can mend. The command line prints its one sentence and no stack. */
export class PlainError extends Error {}

export function systemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
