/**
 * What to store when a device that last saw `seen` sends `mine`, and `stored` is there now.
 * It may repeat a line that both devices reworded, but it drops no line that either of them added.
 */
export function mergeText(seen: string, mine: string, stored: string): string {
  if (stored === seen) return mine;
  const known = new Set(seen.split('\n'));
  const theirs = stored.split('\n').filter((line) => line.trim() && !known.has(line) && !mine.includes(line));
  const lines = (mine ? mine.split('\n') : []).map((line) => {
    // The other device only extended a line that this one left unchanged.
    const longer = line.trim() && known.has(line) ? theirs.findIndex((each) => each.includes(line)) : -1;
    return longer < 0 ? line : theirs.splice(longer, 1).join('');
  });
  return [...lines, ...theirs].join('\n');
}
