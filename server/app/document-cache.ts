import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

const MOST_BYTES = 24 * 1024 * 1024;
const BYTES_A_TOKEN = 400;

/** Estimates a parsed document's memory from its tokens and the source text that it retains. */
function bytesOf({ loc }: DocumentNode): number {
  let bytes = 1 + 2 * (loc?.end ?? 0);
  for (let token = loc?.startToken.next; token; token = token.next) bytes += BYTES_A_TOKEN;
  return bytes;
}

export const documentCache = (): LRUCache<string, DocumentNode> =>
  new LRUCache({ maxSize: MOST_BYTES, sizeCalculation: bytesOf });
