import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

const MOST_BYTES = 24 * 1024 * 1024;
const BYTES_A_TOKEN = 400;

/** Weighs a document as the parser left it, by its tokens and the text that its names still point into. */
function bytesOf({ loc }: DocumentNode): number {
  let bytes = 1 + 2 * (loc?.end ?? 0);
  for (let token = loc?.startToken.next; token; token = token.next) bytes += BYTES_A_TOKEN;
  return bytes;
}

export const documentCache = (): LRUCache<string, DocumentNode> =>
  new LRUCache({ maxSize: MOST_BYTES, sizeCalculation: bytesOf });
