/** An error that the operator can fix. The command line prints its message without a stack trace. */
export class PlainError extends Error {}

export function systemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
