import type { Context } from '#platform/context.ts';

export interface StoredAnswer {
  personId: string | null;
  channel: 'email' | 'text';
  address: string | null;
  isGranted: boolean;
  source: string;
  note: string | null;
  givenOn: string | null;
  createdAt: Date;
}

/** Every yes and no to news, oldest first. A number on the stop list counts as a no. */
export function storedAnswers({ db }: Context): Promise<StoredAnswer[]> {
  return db.query(
    `SELECT person_id AS "personId", channel, address, is_granted AS "isGranted", source, note, given_on AS "givenOn",
       created_at AS "createdAt" FROM consent
     UNION ALL SELECT NULL, 'text', phone, false, 'keyword', NULL, NULL, now() FROM text_stop ORDER BY "createdAt"`,
  );
}

/** Consent that lapsed, as with a new number, is not a refusal. */
export const isRefusal = ({ isGranted, source }: StoredAnswer): boolean =>
  !isGranted && source !== 'newNumber' && source !== 'merge';
