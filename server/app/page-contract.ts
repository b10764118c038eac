// The interface between the server and the client's server-side bundle.

/** Marks the only responses that the service worker may store as pages. */
export const OFFLINE_COPY_HEADER = 'Offline-Copy';

export interface PageRequest {
  url: string;
  language: 'en' | 'es';
  /** Runs a GraphQL query as a guest, in this process. */
  execute: (query: string, variables: Record<string, unknown>) => Promise<unknown>;
  onError: (error: unknown) => void;
}

export interface RenderedPage {
  status: number;
  /** A public page, which a device may keep for reading offline. */
  canSaveOffline: boolean;
  head: string;
  body: string;
  /** The query results, for hydration. */
  state: unknown;
  /** The names of the lazy chunks that the page needs. */
  chunks: string[];
}

export type RenderPage = (request: PageRequest) => Promise<RenderedPage | { redirect: string }>;
