import type { Client } from 'urql';
import { BrowserErrorReportDocument } from '#generated/browser-errors.ts';
import { isMissingCode } from './missing-code.ts';

const MOST_REPORTS = 5;

/** Tells the health page of uncaught errors. Returns the same for those that an error screen catches. */
export function reportErrors(client: Client): (error: unknown) => void {
  const reported = new Set<string>();
  function report(error: unknown): void {
    // Code that a release has replaced, or that a lost connection kept away, is no fault of the site.
    if (!(error instanceof Error) || isMissingCode(error) || !navigator.onLine) return;
    const { message, stack } = error;
    if (reported.has(message) || reported.add(message).size > MOST_REPORTS) return;
    const input = { message, stack: stack?.slice(0, 4000), path: location.pathname };
    void client.mutation(BrowserErrorReportDocument, { input }, { refetch: false }).toPromise();
  }
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  return report;
}
