import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { addressIsShared, formerSharers, othersAt } from './sharing.ts';

/** Whom something private is for. With neither an account nor a person, it is for whoever has the address. */
interface Reader {
  accountId?: string | null;
  personId?: string | null;
  /** Someone whose matter it is too, as on a joint statement. */
  partnerId?: string | null;
}

type Addresses = Record<'email' | 'phone', string | null>;

const NO_ACCOUNT = "'00000000-0000-0000-0000-000000000000'";

const SHARED_AMONG_GIVEN = `
  WITH reader AS MATERIALIZED (
    SELECT given.place, given.address, given."partnerId" AS partner_id,
      coalesce(given."accountId", own.id, ${NO_ACCOUNT}) AS id,
      CASE WHEN given."accountId" IS NULL THEN coalesce(given."personId", own.person_id)
        ELSE (SELECT person_id FROM account WHERE id = given."accountId") END AS person_id
    FROM jsonb_to_recordset($1::jsonb) given (place int, address text, "accountId" uuid, "personId" uuid, "partnerId" uuid)
    LEFT JOIN LATERAL (SELECT id, person_id FROM account WHERE (email = given.address OR phone = given.address)
      AND (given."personId" IS NULL OR person_id = given."personId") ORDER BY created_at LIMIT 1) own ON TRUE)
  SELECT place FROM reader WHERE ${addressIsShared('reader', 'reader.address')} AND (partner_id IS NULL OR EXISTS (
    SELECT FROM (${othersAt('reader', 'reader.address')} UNION ${formerSharers('reader', 'reader.address')}) others
    WHERE others.person_id IS DISTINCT FROM reader.partner_id))`;

const loadIsShared = defineLoader(async ({ db }, keys) => {
  const given = keys.map((key, place) => ({ ...(JSON.parse(key) as object), place }));
  const rows = await db.query<{ place: number }[]>(SHARED_AMONG_GIVEN, [JSON.stringify(given)]);
  const shared = new Set(rows.map(({ place }) => place));
  return keys.map((_, place) => shared.has(place));
});

/** The one rule for sending: giving, prayer and pastoral matters do not go where another adult would read them. */
export async function isReadByOthers(ctx: Context, reader: Reader, address: string | null): Promise<boolean> {
  const { accountId, personId, partnerId } = reader;
  return address !== null && loadIsShared(ctx, JSON.stringify({ accountId, personId, partnerId, address }));
}

/** The addresses without those that others read. */
export async function privateAddresses(ctx: Context, reader: Reader, { email, phone }: Addresses): Promise<Addresses> {
  const [isEmailShared, isPhoneShared] = await Promise.all(
    [email, phone].map((address) => isReadByOthers(ctx, reader, address)),
  );
  return { email: isEmailShared ? null : email, phone: isPhoneShared ? null : phone };
}
