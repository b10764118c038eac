import ipaddr from 'ipaddr.js';
import type { Actor } from '#platform/access/actor.ts';

export interface Requester {
  actor: Actor;
  requestInfo: { ip: string };
}

/** The caller's IPv4 address or IPv6 /64, since one IPv6 customer holds a whole /64. */
export function networkOf({ requestInfo }: Requester): string {
  // Some proxies add the port, which changes with each connection.
  const ip = requestInfo.ip.replace(/^\[(.+)\]:\d+$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  return address.isIPv4MappedAddress() ? address.toIPv4Address().toString() : address.parts.slice(0, 4).join(':');
}

/** Whoever is signed in is counted apart, so that a prankster on the same Wi-Fi cannot use up their allowance. */
export function sourceOf(ctx: Requester): string {
  return ctx.actor.accountId ?? networkOf(ctx);
}
