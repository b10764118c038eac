import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { KEY_CHANGED, refreshKeyring } from '#platform/access/master-key.ts';
import type { Config } from '#platform/config.ts';
import { systemContext, type Services } from '#platform/context.ts';
import { listen } from '#platform/database/listen.ts';
import { PUBLIC_CHANGE_CHANNEL } from '#platform/http/public-cache.ts';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import type { Teardown } from '#platform/teardown.ts';
import { startApollo } from './apollo.ts';
import { prepareDrain } from './drain.ts';
import { builtFrontEnd, type FrontEnd } from './front-end.ts';
import { siteListener } from './http.ts';
import { siteSchema } from './schema.ts';
import { openServices, type Print } from './services.ts';
import { feedStreams } from './subscriptions/open-streams.ts';
import { startWorker } from './worker.ts';

/** Node's own five minutes would cut off a sermon's recording on a slow line. */
const UPLOAD_MS = 30 * 60_000;

export interface ServeOptions {
  frontEnd?: (server: Server) => Promise<FrontEnd>;
  print?: Print;
  /** False leaves queued jobs to the caller. */
  runsJobs?: boolean;
}

async function takePort(server: Server, { host, port }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use; stop the program that has it, or set PORT to another number.`,
      EACCES: `This user may not use port ${port}; set PORT to a number above 1023.`,
    };
    throw new PlainError(
      reasons[systemErrorCode(error) ?? ''] ??
        `${host} is not an address of this machine; set HOST to 127.0.0.1 or 0.0.0.0.`,
    );
  }
}

async function start(config: Config, teardown: Teardown, options: ServeOptions): Promise<Services> {
  const { frontEnd = builtFrontEnd, print, runsJobs = true } = options;
  // The port comes first, so that a taken one is reported at once. Early visitors wait for the site.
  const waiting: Parameters<RequestListener>[] = [];
  let answer: RequestListener = (...exchange) => void waiting.push(exchange);
  const server = createServer({ requestTimeout: UPLOAD_MS }, (request, response) => answer(request, response));
  const drain = prepareDrain(server);
  await takePort(server, config);
  teardown.add(() => server.close().closeAllConnections());

  const opening = openServices(config, teardown, print);
  const loading = frontEnd(server);
  // The schema takes about as long to build as PostgreSQL does to start, so the two overlap.
  const [services, client] = await Promise.all([opening, loading, loading.then(siteSchema)]);
  const apollo = await startApollo(services);
  teardown.add(() => apollo.stop());
  teardown.add(
    listen(services.sidePool, PUBLIC_CHANGE_CHANNEL, (notice) => {
      services.publicCache.clear();
      if (notice === undefined || notice === KEY_CHANGED) void refreshKeyring(services);
    }),
  );
  if (runsJobs) await startWorker(services, teardown);
  const streams = await feedStreams(services, teardown);
  answer = siteListener(services, apollo, client, streams);
  for (const exchange of waiting.splice(0)) answer(...exchange);
  teardown.add(drain);
  teardown.add(() => streams.close());

  services.print(`\nThe site is running at ${config.publicUrl}\nIts data is in ${config.dataDir}\n`);
  for (const { onServing } of services.modules) await onServing?.(systemContext(services, 'serve'), teardown);
  return services;
}

/** Runs the whole site until the teardown is run. */
export function serve(config: Config, teardown: Teardown, options: ServeOptions = {}): Promise<Services> {
  return teardown.holdFor(start(config, teardown, options));
}
