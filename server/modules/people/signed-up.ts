import { defineEvent } from '#platform/jobs/jobs.ts';
import type { Translation } from '#platform/text/translation.ts';

export interface SignUp {
  kind: 'textHome' | 'event' | 'class' | 'volunteer';
  personId: string;
  /** Names this sign-up within its kind, so that a repeat of the event files nothing new. */
  key: string;
  /** What they signed up for. */
  subject?: Translation;
  /** When that begins, as an ISO instant. */
  startsAt?: string;
  partySize?: number;
  /** The page of the portal that lists everyone who signed up for it. */
  rosterPath?: string;
}

/** Publish it in the transaction that signs someone up, and the office finds them in the sign-ups inbox. */
export const signedUp = defineEvent<SignUp>('person-signed-up');
