const OLD_TASKS = `task_identifier IN ('payment-changed-event', 'event-check-hold')`;

// Each priced RSVP that has had seats gets an order with the same id, which its payments already refer to.
export const statements: string[] = [
  `ALTER TABLE sales_order ADD signup_id uuid,
    ADD CONSTRAINT sales_order_signup_id_fkey FOREIGN KEY (signup_id) REFERENCES signup (id) ON DELETE CASCADE`,
  `CREATE INDEX sales_order_signup_id_idx ON sales_order (signup_id)`,
  `INSERT INTO sales_order (type, id, signup_id, created_at, number, account_id, person_id, first_name, email, phone,
     language, total_cents, pays_online, tender, tendered_cents, kept_cents, refunded_cents, held_until, paid_at,
     status, cancel_reason)
   SELECT 'ticket', id, id, created_at, row_number() OVER (ORDER BY turn), account_id, person_id, name, email, phone,
     language, seat_cents * party_size, status = 'held' OR paid.at IS NOT NULL,
     CASE WHEN door_cents > 0 THEN 'other' END, door_cents, kept_cents, paid.refunded, held_until,
     CASE WHEN status <> 'held' THEN coalesce(paid.at, CASE WHEN door_cents > 0 THEN created_at END) END,
     CASE status WHEN 'held' THEN 'checkout' WHEN 'confirmed' THEN 'open' ELSE 'cancelled' END,
     CASE WHEN ending = 'byHolder' THEN 'buyer' WHEN ending IN ('byOffice', 'dateCancelled') THEN 'staff' END
   FROM signup, LATERAL (SELECT min(paid_at) AS at, coalesce(sum(refunded_cents), 0) AS refunded FROM payment
     WHERE purpose = 'event' AND reference_id = signup.id AND payment.status = 'paid') paid
   WHERE type = 'rsvp' AND seat_cents > 0 AND status <> 'waitlisted'`,
  `INSERT INTO sales_order_line (type, order_id, created_at, position, name, unit_cents, quantity)
   SELECT 'ticket', signup.id, signup.created_at, 0, title, seat_cents, party_size
   FROM signup JOIN sales_order ON signup_id = signup.id
     JOIN occurrence ON occurrence.id = signup.date_id JOIN event ON event.id = event_id`,
  `ALTER TABLE signup DROP door_cents, DROP kept_cents`,

  // The site refunded an RSVP only what it had overpaid.
  `UPDATE payment_refund SET is_excess = true WHERE payment_id IN (SELECT id FROM payment WHERE purpose = 'event')`,
  `UPDATE payment SET purpose = 'order' WHERE purpose = 'event'`,
  `SELECT graphile_worker.add_job('payment-changed-order', payload)
   FROM graphile_worker._private_jobs JOIN graphile_worker.jobs USING (id)
   WHERE task_identifier = 'payment-changed-event'`,
  `DELETE FROM graphile_worker._private_jobs WHERE id IN (SELECT id FROM graphile_worker.jobs WHERE ${OLD_TASKS})`,
  `SELECT graphile_worker.add_job('order-hold-ended', json_build_object('id', id), run_at => held_until,
     job_key => 'order-hold ' || id) FROM sales_order WHERE type = 'ticket' AND held_until IS NOT NULL`,
];
