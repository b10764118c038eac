import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { command, emptyInstall, mediaOf } from '../support/backups.ts';
import { nameBreaks, schemaBreaks, undocumented } from '../support/breaking-changes.ts';
import { Caller } from '../support/caller.ts';
import { digestOf, migrationDigests, publicNames, RELEASES } from '../support/release.ts';
import { fileTeardown, startSite } from '../support/site.ts';

/** Where a later migration moved a released table's data: the SELECT that still gives its rows as they were. */
const MOVED = {
  store_order: `SELECT account_id, address, cancel_reason, created_at, delivery, email, first_name, has_trouble, held_until,
    history, id, language, last_name, message, number, paid_at, (SELECT id FROM payment WHERE reference_id = sale.id),
    person_id, phone, refunded_cents, request_key, shipping_cents, status, subtotal_cents, tax_cents, tax_rate, tender,
    total_cents, tracking, version, wants_texts FROM sales_order sale WHERE type = 'store'`,
  store_order_line: `SELECT created_at, id, name, order_id, position, quantity, restocked, tax_cents, unit_cents, variant_id
    FROM sales_order_line WHERE type = 'store'`,
  fish_fry_order: `SELECT account_id, CASE WHEN tender = 'cash' THEN paid_at END, created_at, date_id, email, id, is_reminded,
    language, (SELECT jsonb_agg(jsonb_build_object('itemId', item_id, 'name', name, 'priceCents', unit_cents,
      'isPlate', is_plate, 'quantity', quantity) ORDER BY position) FROM sales_order_line WHERE order_id = sale.id),
    message, first_name, number, (SELECT id FROM payment WHERE reference_id = sale.id), person_id, phone, picked_up_at,
    pickup_time, plates, request_key, source,
    CASE WHEN status = 'checkout' THEN 'held' WHEN status IN ('open', 'completed') THEN 'confirmed' ELSE status END,
    total_cents, wants_texts, was_moved FROM sales_order sale WHERE type = 'fishFry'`,
  chat_message: 'SELECT author_id, created_at, id, is_hidden, stream_id, text FROM chat_message',
  chat_mute: "SELECT account_id, created_at, id, ends_at FROM moderation_mute WHERE forum = 'chat'",
  discussion_mute: "SELECT account_id, created_at, ends_at, id FROM moderation_mute WHERE forum = 'discussion'",
  discussion_report: `SELECT created_at, id, note, post_id, quote, reason, reporter_id, settled_at
    FROM moderation_report WHERE type = 'discussion'`,
  event_schedule: `SELECT created_at, day, end_day, end_time, event_id, id, place, planned_through, repeat, start_time, until
    FROM series WHERE type = 'event'`,
  event_date: `SELECT cancelled_at, created_at, day, end_day, end_time, event_id, id, is_exception, note, place, rule_day,
    series_id, start_time FROM occurrence WHERE type = 'event'`,
  group_meeting: `SELECT attendance_taken_at, created_at, day, group_id, id, cancelled_at IS NOT NULL, is_exception,
    nullif(note->>'en', ''), other_address, nullif(place->>'en', ''), start_time,
    CASE WHEN series_id IS NOT NULL THEN rule_day END, version FROM occurrence WHERE type = 'meeting'`,
  volunteer_shift: `SELECT created_at, day, end_time, id, opportunity_id, places, start_time
    FROM occurrence WHERE type = 'shift'`,
  event_registration: `SELECT account_id, answers, (SELECT created_at FROM attendance WHERE signup_id = signup.id),
    created_at, date_id, coalesce((SELECT tendered_cents FROM sales_order WHERE id = signup.id), 0), email, ending,
    fingerprint, held_until, id, coalesce((SELECT kept_cents FROM sales_order WHERE id = signup.id), 0), language, message, name,
    party_size, pays_online, person_id, phone, reminded_of, seat_cents, source, status, texts, turn
    FROM signup WHERE type = 'rsvp'`,
  class_enrollment: `SELECT account_id, completed_on, created_at, email, term_id, id, source = 'office',
    reminded_of IS NOT NULL, status = 'cancelled', language, message, person_id, phone, texts = 'on'
    FROM signup WHERE type = 'enrollment'`,
  volunteer: `SELECT account_id, created_at, email, id, reminded_of IS NOT NULL, name, person_id, phone, date_id
    FROM signup WHERE type = 'volunteer'`,
  class_attendance: `SELECT attendance.date_id, signup_id FROM attendance JOIN signup ON signup.id = signup_id
    WHERE type = 'enrollment'`,
  group_attendance: `SELECT date_id, member.id FROM attendance JOIN occurrence ON occurrence.id = date_id
    JOIN group_membership member USING (group_id, person_id)`,
};

const teardown = fileTeardown();
const schema = readFileSync('schema.graphql', 'utf8');
const changelog = readFileSync('CHANGELOG.md', 'utf8');
const versions = readdirSync(RELEASES).filter((name) => /^\d/.test(name));

test('the present version is among the stored releases', () => {
  expect(versions).toContain(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('nothing is kept merely as deprecated', () => {
  expect(schema.split('\n').filter((line) => line.includes('@deprecated'))).toEqual([]);
});

describe('what counts as a break', () => {
  const directives = 'directive @signedIn on FIELD_DEFINITION directive @scope(requires: [String]) on FIELD_DEFINITION';
  const earlier = `${directives} enum Size { small large } input Filter { size: Size }
    type Query { title: String photos(limit: Int = 8, filter: Filter): Int funds: Int }`;

  test.each([
    ['a lost field', 'title:', 'name:', 'Query.title'],
    ['another default', '= 8', '= 9', 'Query.photos'],
    ['a new required argument', 'limit: Int', 'year: Int!, limit: Int', 'Query.photos'],
    ['a new required input', 'size: Size', 'size: Size year: Int!', 'Filter.year'],
    ['a lost choice', ' large', '', 'Size.large'],
    ['narrower access', 'funds: Int', 'funds: Int @signedIn', 'Query.funds'],
  ])('%s', (_, from, to, name) => {
    expect(schemaBreaks(earlier, earlier.replace(from, to))).toMatchObject([{ name }]);
  });

  test('a lost page, and a flag that an old command now requires', () => {
    const before = { pages: ['/give', '/watch'], commands: ['ff backup ARGUMENT'] };
    const commands = [...before.commands, 'ff backup --key (required)', 'ff install --domain (required)'];
    expect(nameBreaks(before, { pages: ['/give', '/forms'], commands })).toMatchObject([
      { name: '/watch' },
      { name: 'ff backup --key' },
    ]);
  });
});

test.each([
  ['an entry with its upgrade step', '- `Query.title` is gone.\n  **Upgrade:** ask for `name`.\n## 1.0.0', []],
  ['no entry', '- Passkeys.\n## 1.0.0', ['Lost.']],
  ['no upgrade step', '- `Query.title` is gone.\n- Passkeys. **Upgrade:** add one.\n## 1.0.0', ['Lost.']],
  ['an entry for a longer name', '- `Query.titles` is gone. **Upgrade:** ask for `names`.\n## 1.0.0', ['Lost.']],
  ['an entry from before the release', '\n## 1.0.0\n- `Query.title` is gone. **Upgrade:** ask for `name`.', ['Lost.']],
])('a break passes only when the changelog names it: %s', (_, text, left) => {
  expect(undocumented([{ name: 'Query.title', description: 'Lost.' }], text, '1.0.0')).toEqual(left);
});

describe.each(versions)('release %s', (version) => {
  const stored = (name) => join(RELEASES, version, name);
  const { names, migrations, token, answers, tables, media } = JSON.parse(readFileSync(stored('release.json'), 'utf8'));

  test('the changelog names every break of its schema', () => {
    const breaks = schemaBreaks(readFileSync(stored('schema.graphql'), 'utf8'), schema);
    expect(undocumented(breaks, changelog, version)).toEqual([]);
  });

  test('the changelog names every break of its pages, addresses, commands, flags, settings and scripts', () => {
    expect(undocumented(nameBreaks(names, publicNames()), changelog, version)).toEqual([]);
  });

  test('its migrations are unchanged', async () => {
    expect(await migrationDigests()).toMatchObject(migrations);
  });

  test('its backup restores with every row and file, and its token and passwords still open it', async () => {
    const settings = await emptyInstall(teardown);
    expect(await command(teardown, settings, 'restore', stored('backup.tar'))).toMatchObject({ status: 0, stderr: '' });
    for (const [table, { select, digest }] of Object.entries(tables))
      expect(await digestOf(settings.DATABASE_URL, MOVED[table] ?? select), table).toBe(digest);

    const site = await startSite({ teardown, settings });
    expect(await mediaOf(site)).toMatchObject(media);
    for (const { query, data } of answers) expect(await new Caller(site.url, token).request(query)).toEqual({ data });
    const member = await site.signIn(sampleEmail('member'));
    expect(await member.query('{ viewer { email } }')).toEqual({ email: sampleEmail('member') });
  });
});
