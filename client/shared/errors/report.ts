import type { Client } from 'urql';
import { BrowserErrorReportDocument } from '#generated/browser-errors.ts';
import { isMissingCode } from './missing-code.ts';

const MOST_REPORTS = 5;

/** Reports uncaught errors to the health page. Returns a reporter for errors that a boundary catches. */
export function reportErrors(client: Client): (error: unknown) => void {
  const reported = new Set<string>();
  function report(error: unknown): void {
    // A chunk that is missing after a release or a lost connection is not a bug.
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

function log({ currentSrc, src }: HTMLImageElement): void {
  console.warn('Failed to load image', currentSrc || src);
}

/** Covers every picture, those of the server's HTML too, which may have failed before any script ran. */
export function logFailedImages(): void {
  for (const image of document.images) if (image.complete && image.naturalWidth === 0) log(image);
  document.addEventListener('error', ({ target }) => target instanceof HTMLImageElement && log(target), {
    capture: true,
  });
}
