import ipaddr from 'ipaddr.js';
import type { Context } from '#platform/context.ts';

/** The caller's IPv4 address or IPv6 /64, since one IPv6 customer holds a whole /64. */
export function networkOf({ requestInfo }: Context): string {
  // Some proxies add the port, which changes with each connection.
  const ip = requestInfo.ip.replace(/^\[(.+)\]:\d+$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  return address.isIPv4MappedAddress() ? address.toIPv4Address().toString() : address.parts.slice(0, 4).join(':');
}

/** Whoever is signed in is counted apart, so that a prankster on the same Wi-Fi cannot use up their allowance. */
export function sourceOf(ctx: Context): string {
  return ctx.actor.accountId ?? networkOf(ctx);
}
