import { isIPv6 } from 'node:net';
import type { Context } from '#platform/context.ts';

/** The caller's IPv4 address or IPv6 /64, since one IPv6 customer holds a whole /64. */
export function networkOf({ requestInfo }: Context): string {
  // Some proxies add the port, which changes with each connection.
  const ip = requestInfo.ip.replace(/^\[(.+)\]:\d+$|^([\d.]+):\d+$/, '$1$2');
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Whoever is signed in is counted apart, so that a prankster on the same Wi-Fi cannot use up their allowance. */
export function sourceOf(ctx: Context): string {
  return ctx.actor.accountId ?? networkOf(ctx);
}
