const lastInLine = new Map<string, Promise<unknown>>();

/**
 * Runs work with the same key one at a time in this process. The database's lock is what keeps the count right; this
 * only stops a crowd that waits for it from holding every connection, and so the rest of the site.
 */
export async function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const mine = (lastInLine.get(key) ?? Promise.resolve()).then(work, work);
  lastInLine.set(key, mine);
  try {
    return await mine;
  } finally {
    if (lastInLine.get(key) === mine) lastInLine.delete(key);
  }
}
