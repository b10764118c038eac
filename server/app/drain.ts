import type { Server, ServerResponse } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';

const DRAIN_MS = 10_000;

const isBeingAnswered = ({ req, headersSent, writableEnded }: ServerResponse): boolean =>
  req.complete && !headersSent && !writableEnded;

/** Returns a function that closes the server once its requests have finished. */
export function prepareDrain(server: Server): () => Promise<void> {
  // The server forgets a request whose sender has left, though its work goes on.
  const abandoned = new Set<ServerResponse>();
  function noteIfAbandoned(this: ServerResponse): void {
    if (!isBeingAnswered(this)) return;
    abandoned.add(this);
    setTimeout(() => abandoned.delete(this), DRAIN_MS).unref();
  }
  server.on('request', (_request, response) => response.on('close', noteIfAbandoned));

  return async () => {
    const deadline = AbortSignal.timeout(DRAIN_MS);
    let isClosed = false;
    server.close(() => (isClosed = true));
    do {
      if (deadline.aborted) server.closeAllConnections();
      else server.closeIdleConnections();
      await pause(20);
    } while (!isClosed || (!deadline.aborted && [...abandoned].some(isBeingAnswered)));
  };
}
