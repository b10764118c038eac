const digest = (value: string): string => `encode(sha256(convert_to(${value}, 'UTF8')), 'hex')`;

const ADDRESS = `CASE WHEN home.street <> '' THEN concat_ws(', ', home.street, nullif(home.city, ''),
  nullif(concat_ws(' ', nullif(home.region, ''), nullif(home.postal_code, '')), '')) END`;

/**
 * Whether staff may have changed the detail since the member was first listed, which is all that a listing dates.
 * The log names people and households without their ids, so namesakes are hidden alike.
 */
const IS_CHANGED = `(
  EXISTS (SELECT FROM audit_entry entry WHERE entry.created_at > listing.created_at AND CASE action
    WHEN 'personUpdate' THEN subject = trim(first_name || ' ' || last_name) AND details -> 'changed' @> to_jsonb(field)
    WHEN 'donorAddressAdd' THEN subject = trim(first_name || ' ' || last_name) AND part = 'address'
    WHEN 'householdUpdate' THEN subject = home.name AND part = 'address' AND home.version > 1 END)
  OR part = 'address' AND home.created_at > listing.created_at
  OR EXISTS (SELECT FROM person_milestone merged WHERE merged.person_id = person.id
    AND merged.created_at > listing.created_at AND happening ->> 'kind' = 'merge')
  OR EXISTS (SELECT FROM people_import_change change WHERE change.created_at > listing.created_at AND kind = 'updated'
    AND (change.person_id = person.id AND after -> stored IS NOT NULL OR change.household_id = home.id AND part = 'address')))`;

export const statements: string[] = [
  `ALTER TABLE "directory_listing" ADD "digests" jsonb NOT NULL DEFAULT '{}'`,
  `UPDATE directory_listing listing SET digests = (
     SELECT coalesce(jsonb_object_agg(part, ${digest('value')}), '{}')
     FROM account JOIN person ON person.id = account.person_id LEFT JOIN household home ON home.id = person.household_id,
       LATERAL (VALUES ('email', 'email', 'email', person.email), ('phone', 'phone', 'phone', person.phone),
         ('address', 'householdId', 'household_id', ${ADDRESS}),
         ('birthday', 'birthDate', 'birth_date', '--' || right(person.birth_date, 5))) AS detail (part, field, stored, value)
     WHERE account.id = listing.account_id AND part = ANY(listing.shares) AND value IS NOT NULL
       AND NOT ${IS_CHANGED})`,
];
