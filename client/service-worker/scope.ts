// TypeScript's worker types conflict with its DOM types, so the few that are used are declared here.

export interface LastingEvent extends Event {
  waitUntil: (work: Promise<unknown>) => void;
}

interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: unknown };
  fetch: LastingEvent & { request: Request; respondWith: (response: Promise<Response>) => void };
}

export interface WorkerScope {
  /** Filled in by the build: the code, styles and fonts of the public pages. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  location: URL;
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void>; matchAll: (options: ClientQueryOptions) => Promise<unknown[]> };
  skipWaiting: () => Promise<void>;
  addEventListener: <Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ) => void;
}
