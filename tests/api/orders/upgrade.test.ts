import { runMigrations } from 'graphile-worker';
import { expect, test } from 'vitest';
import { emptyInstall, query } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

const migrations = Object.entries(import.meta.glob('../../../server/migrations/*.ts', { eager: true }));
const sqlOf = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

const id = (name) => `md5('${name}')::uuid`;
const LINES = `'[{"itemId":"00000000-0000-4000-8000-000000000001","name":{"en":"Catfish","es":"Bagre"},"priceCents":1299,"isPlate":true,"quantity":2}]'`;

/** As release 1.0.0 stored them. Each order is known here by its `message`, and so is its payment. */
const STORED = `
  INSERT INTO payment (id, reference_id, purpose, status, cents, refunded_cents, paid_at, closes_at)
  SELECT md5(name)::uuid, md5(name)::uuid, purpose, status, cents, refunded,
    CASE WHEN status = 'paid' THEN now() END, '2031-01-01T00:30Z' FROM (VALUES
    ('mug in checkout', 'store', 'open', 1073, 0), ('mug refunding', 'store', 'paid', 1073, 73),
    ('plates in checkout', 'fish-fry', 'open', 2598, 0), ('plates refunded', 'fish-fry', 'paid', 2598, 598),
    ('plates withdrawn', 'fish-fry', 'paid', 2598, 0), ('plates lapsed', 'fish-fry', 'expired', 2598, 0),
    ('seats in checkout', 'event', 'open', 2500, 0), ('seats shrunk', 'event', 'paid', 3750, 0),
    ('seats cancelled late', 'event', 'paid', 2500, 500), ('gift', 'gift', 'paid', 5000, 0)
  ) paid (name, purpose, status, cents, refunded);
  INSERT INTO payment_refund (payment_id, cents) VALUES (${id('mug refunding')}, 1000), (${id('seats shrunk')}, 1250);

  INSERT INTO store_order (id, message, request_key, status, first_name, last_name, language, delivery, subtotal_cents,
    shipping_cents, tax_rate, tax_cents, total_cents, refunded_cents, payment_id, tender, held_until, history)
  SELECT md5(name)::uuid, name, name, status, 'Ana', 'Vega', 'en', 'pickup', 1000, 0, 7250, 73, 1073, refunded,
    (SELECT id FROM payment WHERE id = md5(name)::uuid), tender, held::timestamptz, '[]' FROM (VALUES
    ('mug in checkout', 'checkout', 0, NULL, '2031-01-01T00:30Z'), ('mug refunding', 'cancelled', 73, NULL, NULL),
    ('mug by check', 'completed', 500, 'check', NULL), ('mug at pickup', 'open', 0, NULL, '2031-01-15T00:00Z')
  ) sale (name, status, refunded, tender, held);

  INSERT INTO event (id, slug, title, description, place, category) VALUES (${id('event')}, 'fry', '{}', '{}', '{}', 'fellowship');
  INSERT INTO event_date (id, event_id, day, end_day, rule_day, place, note)
  VALUES (${id('date')}, ${id('event')}, '2031-03-07', '2031-03-07', '2031-03-07', '{}', '{}');
  INSERT INTO fish_fry_order (id, message, date_id, number, status, source, lines, plates, total_cents, name, language,
    payment_id, cash_paid_at, picked_up_at)
  SELECT md5(name)::uuid, name, ${id('date')}, row_number() OVER (), status, 'site', ${LINES}, 2, 2598, 'Ana Vega', 'es',
    (SELECT id FROM payment WHERE id = md5(name)::uuid), CASE WHEN name ~ 'cash' THEN now() END,
    CASE WHEN name ~ 'served' THEN now() END FROM (VALUES
    ('plates in checkout', 'held'), ('plates refunded', 'confirmed'), ('plates withdrawn', 'abandoned'),
    ('plates lapsed', 'abandoned'), ('plates served for cash', 'confirmed'), ('plates cash to return', 'cancelled')
  ) sale (name, status);

  INSERT INTO event_registration (id, name, date_id, status, ending, party_size, answers, source, language, seat_cents,
    door_cents, kept_cents, held_until)
  SELECT md5(name)::uuid, name, ${id('date')}, status, ending, 2, '[]', 'guest', 'en', seat, door, kept,
    CASE WHEN status = 'held' THEN '2031-01-01T00:30Z'::timestamptz END FROM (VALUES
    ('seats in checkout', 'held', NULL, 1250, 0, 0), ('seats shrunk', 'confirmed', NULL, 1250, 0, 0),
    ('seats cancelled late', 'cancelled', 'byHolder', 1250, 0, 2000), ('seats half at the door', 'confirmed', NULL, 1250, 1250, 0),
    ('seats awaited', 'waitlisted', NULL, 1250, 0, 0), ('seats for free', 'confirmed', NULL, 0, 0, 0)
  ) rsvp (name, status, ending, seat, door, kept);

  SELECT graphile_worker.add_job(task, json_build_object('paymentId', md5(name)::uuid)) FROM (VALUES
    ('payment-changed-store', 'mug refunding'), ('payment-changed-fish-fry', 'plates withdrawn'),
    ('payment-changed-gift', 'gift'), ('payment-refund', 'mug refunding'), ('store-release-holds', ''),
    ('payment-changed-event', 'seats shrunk'), ('event-check-hold', 'seats in checkout')
  ) job (task, name)`;

const { DATABASE_URL } = await emptyInstall(fileTeardown());
await runMigrations({ connectionString: DATABASE_URL });
await query(DATABASE_URL, [sqlOf(/\/0[0-2]\d\d-/), STORED, sqlOf(/\/0[34]\d\d-/)].join(';'));
const rowsOf = async (select) => (await query(DATABASE_URL, select)).map(Object.values);

test('every order keeps its money to the cent', async () => {
  expect(
    await rowsOf(`SELECT message, status, cancel_reason, pays_online, tendered_cents, refunded_cents, handed_back_cents
      FROM sales_order WHERE type <> 'ticket' ORDER BY 1`),
  ).toEqual([
    ['mug at pickup', 'open', null, false, 0, 0, 0],
    ['mug by check', 'completed', null, false, 1073, 500, 500],
    ['mug in checkout', 'checkout', null, true, 0, 0, 0],
    ['mug refunding', 'cancelled', null, true, 0, 73, 0],
    ['plates cash to return', 'cancelled', null, false, 2598, 0, 0],
    ['plates in checkout', 'checkout', null, true, 0, 0, 0],
    ['plates lapsed', 'abandoned', null, true, 0, 0, 0],
    ['plates refunded', 'open', null, true, 0, 598, 0],
    ['plates served for cash', 'completed', null, false, 2598, 0, 0],
    ['plates withdrawn', 'abandoned', 'buyer', true, 0, 0, 0],
  ]);
});

test('each priced RSVP that has had seats gets an order with its money', async () => {
  expect(
    await rowsOf(`SELECT first_name, status, total_cents, unit_cents * quantity, tendered_cents, kept_cents, refunded_cents
      FROM sales_order sale JOIN sales_order_line ON order_id = sale.id WHERE sale.type = 'ticket' ORDER BY 1`),
  ).toEqual([
    ['seats cancelled late', 'cancelled', 2500, 2500, 0, 2000, 500],
    ['seats half at the door', 'open', 2500, 2500, 1250, 0, 0],
    ['seats in checkout', 'checkout', 2500, 2500, 0, 0, 0],
    ['seats shrunk', 'open', 2500, 2500, 0, 0, 0],
  ]);
});

test('pending refunds still wait, and that of a smaller party forgives nothing', async () => {
  expect(await rowsOf('SELECT cents, status, is_excess FROM payment_refund ORDER BY 1')).toEqual([
    [1000, 'waiting', false],
    [1250, 'waiting', true],
  ]);
});

test('every payment but a gift finds its order', async () => {
  expect(
    await rowsOf(`SELECT DISTINCT purpose, sale.id IS NOT NULL FROM payment
      LEFT JOIN sales_order sale ON sale.id = reference_id ORDER BY 1`),
  ).toEqual([
    ['gift', false],
    ['order', true],
  ]);
});

test('queued work goes on under its new name, and each hold still ends on time', async () => {
  expect(
    await rowsOf(`SELECT task_identifier, coalesce(message, first_name), run_at = held_until FROM graphile_worker.jobs
      JOIN graphile_worker._private_jobs USING (id, run_at)
      LEFT JOIN sales_order sale ON sale.id = coalesce(payload->>'paymentId', payload->>'id')::uuid ORDER BY 1, 2`),
  ).toEqual([
    ['order-hold-ended', 'mug at pickup', true],
    ['order-hold-ended', 'mug in checkout', true],
    ['order-hold-ended', 'plates in checkout', true],
    ['order-hold-ended', 'seats in checkout', true],
    ['payment-changed-gift', null, null],
    ['payment-changed-order', 'mug refunding', null],
    ['payment-changed-order', 'plates withdrawn', null],
    ['payment-changed-order', 'seats shrunk', null],
    ['payment-refund', 'mug refunding', null],
  ]);
});
