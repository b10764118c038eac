import { isIP } from 'node:net';
import type { Config } from '#platform/config.ts';

export interface RelyingParty {
  domain: string;
  origin: string;
}

/**
 * Where passkeys work, if anywhere. Browsers want a host name, and HTTPS unless that is localhost,
 * so a site at 127.0.0.1 offers them at localhost on the same port.
 */
export function relyingParty({ publicUrl }: Pick<Config, 'publicUrl'>): RelyingParty | null {
  const url = new URL(publicUrl);
  if (['127.0.0.1', '[::1]'].includes(url.hostname)) url.hostname = 'localhost';
  const isSecure = url.protocol === 'https:' || /(^|\.)localhost$/.test(url.hostname);
  return isSecure && !isIP(url.hostname.replace(/[[\]]/g, '')) ? { domain: url.hostname, origin: url.origin } : null;
}
