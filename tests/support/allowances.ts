/** Stands for the many requests that would use up a rate limit, leaving `left` attempts in each count under way. */
export async function useUp(site, { name, attempts }, left = 0) {
  const [, counts] = await site.sql('UPDATE rate_limit SET points = $2 WHERE starts_with(key, $1)', [
    `${name}:`,
    attempts - left,
  ]);
  if (counts === 0) throw new Error(`Nothing has been counted as ${name} yet`);
}
