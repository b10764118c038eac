const renamed = (table: string, from: string, to: string): string =>
  `ALTER TABLE ${table} RENAME CONSTRAINT ${from} TO ${to}`;

const nullable = (...columns: string[]): string => columns.map((name) => `ALTER ${name} DROP NOT NULL`).join(', ');

// The store's two tables become everyone's. Every order keeps its id, which its link and its payment know it by.
export const statements: string[] = [
  `ALTER TABLE store_order RENAME TO sales_order`,
  `ALTER TABLE store_order_line RENAME TO sales_order_line`,
  ...['pkey', 'account_id_fkey', 'person_id_fkey'].map((name) =>
    renamed('sales_order', `store_order_${name}`, `sales_order_${name}`),
  ),
  ...['pkey', 'order_id_fkey', 'variant_id_fkey'].map((name) =>
    renamed('sales_order_line', `store_order_line_${name}`, `sales_order_line_${name}`),
  ),
  ...['account_id', 'person_id', 'line_order_id', 'line_variant_id'].map(
    (name) => `ALTER INDEX store_order_${name}_idx RENAME TO sales_order_${name}_idx`,
  ),
  `DROP INDEX store_order_status_idx, store_order_created_at_id_idx`,
  `ALTER TABLE sales_order
    DROP CONSTRAINT store_order_number_key, DROP CONSTRAINT store_order_request_key_key,
    DROP CONSTRAINT store_order_refund_fits, ALTER number DROP DEFAULT,
    ALTER first_name SET DEFAULT '', ALTER last_name SET DEFAULT '', ALTER history SET DEFAULT '[]',
    ${nullable('request_key', 'delivery', 'subtotal_cents', 'shipping_cents', 'tax_rate', 'tax_cents')},
    ADD type text NOT NULL DEFAULT 'store', ADD pays_online boolean NOT NULL DEFAULT false,
    ADD tendered_cents integer NOT NULL DEFAULT 0, ADD handed_back_cents integer NOT NULL DEFAULT 0,
    ADD kept_cents integer NOT NULL DEFAULT 0, ADD source_key text, ADD scarce_items integer NOT NULL DEFAULT 0,
    ADD unforgiven_cents integer NOT NULL DEFAULT 0,
    ADD date_id uuid, ADD source text, ADD plates integer, ADD pickup_time text, ADD picked_up_at timestamptz,
    ADD was_moved boolean DEFAULT false, ADD is_reminded boolean DEFAULT false,
    ADD CONSTRAINT sales_order_date_id_fkey FOREIGN KEY (date_id) REFERENCES occurrence (id)`,
  `DROP SEQUENCE store_order_number_seq`,
  `ALTER TABLE sales_order_line ${nullable('tax_cents', 'restocked')},
    ADD type text NOT NULL DEFAULT 'store', ADD item_id uuid, ADD is_plate boolean`,
  `UPDATE sales_order SET pays_online = payment_id IS NOT NULL,
     tendered_cents = CASE WHEN tender IS NULL THEN 0 ELSE total_cents END,
     handed_back_cents = CASE WHEN payment_id IS NULL THEN refunded_cents ELSE 0 END`,

  // A fish fry's name was one text. Its checkouts ended only at Stripe or by being cancelled.
  `INSERT INTO sales_order (type, id, created_at, number, request_key, account_id, person_id, first_name, email, phone,
     wants_texts, language, message, total_cents, date_id, source, plates, pickup_time, picked_up_at, was_moved,
     is_reminded, status, cancel_reason, pays_online, tender, tendered_cents, refunded_cents, paid_at, held_until)
   SELECT 'fishFry', sale.id, sale.created_at, number, request_key, account_id, person_id, name, email, phone,
     wants_texts, language, message, total_cents, date_id, source, plates, pickup_time, picked_up_at, was_moved,
     is_reminded,
     CASE WHEN sale.status = 'held' THEN 'checkout' WHEN sale.status <> 'confirmed' THEN sale.status
       WHEN picked_up_at IS NULL THEN 'open' ELSE 'completed' END,
     CASE WHEN sale.status = 'abandoned' AND payment.status <> 'expired' THEN 'buyer' END,
     payment_id IS NOT NULL, CASE WHEN cash_paid_at IS NOT NULL THEN 'cash' END,
     CASE WHEN cash_paid_at IS NULL THEN 0 ELSE total_cents END, coalesce(refunded_cents, 0),
     coalesce(cash_paid_at, CASE WHEN sale.status IN ('confirmed', 'cancelled') THEN paid_at END),
     CASE WHEN sale.status = 'held' THEN closes_at END
   FROM fish_fry_order sale LEFT JOIN payment ON payment.id = payment_id`,
  `INSERT INTO sales_order_line (type, order_id, created_at, position, item_id, name, unit_cents, quantity, is_plate)
   SELECT 'fishFry', id, created_at, position - 1, (line->>'itemId')::uuid, line->'name', (line->>'priceCents')::int,
     (line->>'quantity')::int, (line->>'isPlate')::boolean
   FROM fish_fry_order, jsonb_array_elements(lines) WITH ORDINALITY AS listed (line, position)`,
  `DROP TABLE fish_fry_order`,

  `ALTER TABLE sales_order DROP payment_id, ALTER type DROP DEFAULT`,
  `ALTER TABLE sales_order_line ALTER type DROP DEFAULT`,
  ...[
    ['type'],
    ['type', 'created_at', 'id'],
    ['type', 'number'],
    ['type', 'status'],
    ['request_key'],
    ['source_key'],
  ].map((columns) => `CREATE INDEX sales_order_${columns.join('_')}_idx ON sales_order (${columns.join(', ')})`),
  `CREATE UNIQUE INDEX sales_order_date_id_number_idx ON sales_order (date_id, number)`,
  `CREATE INDEX sales_order_line_type_idx ON sales_order_line (type)`,
  `ALTER TABLE payment_refund ADD is_excess boolean NOT NULL DEFAULT false`,
  `ALTER TABLE payment ADD owed_cents integer NOT NULL DEFAULT 0, ADD refund_failed_at timestamptz`,
  `UPDATE payment SET owed_cents = latest.cents
   FROM (SELECT DISTINCT ON (payment_id) * FROM payment_refund ORDER BY payment_id, created_at DESC) latest
   WHERE payment.id = payment_id AND latest.status = 'failed'`,

  // One job now follows every order's payments, and one ends each hold.
  `UPDATE payment SET purpose = 'order' WHERE purpose IN ('store', 'fish-fry')`,
  `SELECT graphile_worker.add_job('payment-changed-order', payload)
   FROM graphile_worker._private_jobs JOIN graphile_worker.jobs USING (id)
   WHERE task_identifier IN ('payment-changed-store', 'payment-changed-fish-fry')`,
  `DELETE FROM graphile_worker._private_jobs WHERE id IN (SELECT id FROM graphile_worker.jobs
     WHERE task_identifier IN ('payment-changed-store', 'payment-changed-fish-fry', 'store-release-holds'))`,
  `SELECT graphile_worker.add_job('order-hold-ended', json_build_object('id', id), run_at => held_until,
     job_key => 'order-hold ' || id) FROM sales_order WHERE held_until IS NOT NULL`,
];
