import type { RateLimit } from '#platform/access/rate-limit.ts';

const DAY = 24 * 60;

/**
 * The limits for a network are wide because a whole congregation shares the church's Wi-Fi.
 * A stranger can use up those for an address or a network, so a known device is held only to its own.
 */
export const LIMITS = {
  wrongPasswordsFromOneNetwork: { name: 'password-pair', attempts: 10, minutes: 15 },
  wrongPasswordsForAddress: { name: 'password-address', attempts: 100, minutes: 60 },
  wrongPasswordsForNetwork: { name: 'password-network', attempts: 1000, minutes: 15 },
  wrongPasswordsOnKnownDevices: { name: 'password-known', attempts: 10, minutes: 15 },
  codesFromOneNetwork: { name: 'code-pair', attempts: 5, minutes: 15 },
  codesForEmail: { name: 'code-email', attempts: 30, minutes: DAY },
  codesForPhone: { name: 'code-phone', attempts: 10, minutes: DAY },
  codesForNetwork: { name: 'code-network', attempts: 1000, minutes: 60 },
  codesOnKnownDevices: { name: 'code-known', attempts: 10, minutes: DAY },
  spareLinks: { name: 'spare-link', attempts: 3, minutes: DAY },
  passkeyChallenges: { name: 'passkey-challenge', attempts: 1000, minutes: 15 },
  passkeysAdded: { name: 'passkey-added', attempts: 25, minutes: DAY },
  profilePhotos: { name: 'profile-photo', attempts: 20, minutes: 60 },
} satisfies Record<string, RateLimit>;
