export const statements: string[] = [
  `CREATE TABLE "giving_day_total" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "given_on" date NOT NULL,
    "fund_id" uuid NOT NULL,
    "cents" bigint NOT NULL,
    "items" integer NOT NULL,
    CONSTRAINT "giving_day_total_pkey" PRIMARY KEY ("id"))`,
  `CREATE INDEX "giving_day_total_given_on_fund_id_idx" ON "giving_day_total" ("given_on", "fund_id")`,
  // Lines and a gift's day never change, so new lines are all that there is to follow. A sum that another
  // transaction holds is passed over and merged by a later gift: recording never waits, and cannot deadlock.
  // The plan is kept, so it must not be one that suits only the empty tables of a first import.
  `CREATE FUNCTION add_to_day_totals() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
    BEGIN
      WITH added AS (
        SELECT (SELECT given_on FROM gift WHERE id = gift_id), fund_id, cents, items FROM new_lines
      ), earlier AS (
        DELETE FROM giving_day_total WHERE id = ANY(ARRAY(
          SELECT id FROM giving_day_total WHERE (given_on, fund_id) IN (SELECT given_on, fund_id FROM added)
          FOR UPDATE SKIP LOCKED))
        RETURNING given_on, fund_id, cents, items
      )
      INSERT INTO giving_day_total (given_on, fund_id, cents, items)
      SELECT given_on, fund_id, sum(cents), sum(items) FROM (TABLE added UNION ALL TABLE earlier) every GROUP BY 1, 2;
      RETURN NULL;
    END $$`,
  `CREATE TRIGGER ledger_line_day_totals AFTER INSERT ON ledger_line REFERENCING NEW TABLE AS new_lines
    FOR EACH STATEMENT EXECUTE FUNCTION add_to_day_totals()`,
  `INSERT INTO giving_day_total (given_on, fund_id, cents, items)
    SELECT given_on, fund_id, sum(cents), sum(items) FROM ledger_line JOIN gift ON gift.id = gift_id GROUP BY 1, 2`,
];
