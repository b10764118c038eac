const digest = (value: string): string => `encode(sha256(convert_to(${value}, 'UTF8')), 'hex')`;

const ADDRESS = `CASE WHEN home.street <> '' THEN concat_ws(', ', home.street, nullif(home.city, ''),
  nullif(concat_ws(' ', nullif(home.region, ''), nullif(home.postal_code, '')), '')) END`;

export const statements: string[] = [
  `ALTER TABLE "directory_listing" ADD "digests" jsonb NOT NULL DEFAULT '{}'`,
  `UPDATE directory_listing listing SET digests = (
     SELECT coalesce(jsonb_object_agg(part, ${digest('value')}), '{}')
     FROM account JOIN person ON person.id = account.person_id LEFT JOIN household home ON home.id = person.household_id,
       LATERAL (VALUES ('email', person.email), ('phone', person.phone), ('address', ${ADDRESS}),
         ('birthday', '--' || right(person.birth_date, 5))) AS detail (part, value)
     WHERE account.id = listing.account_id AND part = ANY(listing.shares) AND value IS NOT NULL)`,
];
