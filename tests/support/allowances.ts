/** Uses up a rate limit directly, leaving `left` attempts in each of its counters. */
export async function useUp(site, { name, attempts }, left = 0) {
  const [, counts] = await site.sql('UPDATE rate_limit SET points = $2 WHERE starts_with(key, $1)', [
    `${name}:`,
    attempts - left,
  ]);
  if (counts === 0) throw new Error(`Nothing has been counted as ${name} yet`);
}
