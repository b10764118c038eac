const monthOf = (day: string): string => `CAST(date_trunc('month', CAST(${day} AS timestamp)) AS date)`;

const SUMMED = `INSERT INTO giving_donor_total (donor_id, month, fund_id, cents, items)
  SELECT donor_id, month, fund_id, sum(cents), sum(items) FROM every WHERE donor_id IS NOT NULL
  GROUP BY 1, 2, 3 HAVING sum(cents) <> 0 OR sum(items) <> 0`;

// As with the days' totals, a sum that another transaction holds is passed over, and merged by a later gift.
const adding = (name: string, lines: string): string =>
  `CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
    BEGIN
      WITH added (donor_id, month, fund_id, cents, items) AS (${lines}), earlier AS (
        DELETE FROM giving_donor_total WHERE id = ANY(ARRAY(
          SELECT own.id FROM (SELECT DISTINCT donor_id, month FROM added) wanted, LATERAL (
            SELECT id FROM giving_donor_total WHERE month = wanted.month AND donor_id = wanted.donor_id
            FOR UPDATE SKIP LOCKED) own))
        RETURNING donor_id, month, fund_id, cents, items
      ), every AS (TABLE added UNION ALL TABLE earlier)
      ${SUMMED};
      RETURN NULL;
    END $$`;

export const statements: string[] = [
  `CREATE TABLE "giving_donor_total" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "donor_id" uuid NOT NULL,
    "month" date NOT NULL,
    "fund_id" uuid NOT NULL,
    "cents" bigint NOT NULL,
    "items" integer NOT NULL,
    CONSTRAINT "giving_donor_total_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "giving_donor_total_month_donor_id_idx" ON "giving_donor_total" ("month", "donor_id")`,
  // The lock keeps a correction from being filed under a donor whom the gift is just leaving.
  adding(
    'add_to_donor_totals',
    `SELECT person_id, ${monthOf('given_on')}, fund_id, cents, items
     FROM new_lines, LATERAL (SELECT person_id, given_on FROM gift WHERE id = gift_id FOR SHARE) gift`,
  ),
  `CREATE TRIGGER ledger_line_donor_totals AFTER INSERT ON ledger_line REFERENCING NEW TABLE AS new_lines
    FOR EACH STATEMENT EXECUTE FUNCTION add_to_donor_totals()`,
  adding(
    'move_donor_totals',
    `SELECT donor, ${monthOf('NEW.given_on')}, fund_id, sign * cents, sign * items
     FROM ledger_line, (VALUES (OLD.person_id, -1), (NEW.person_id, 1)) side (donor, sign) WHERE gift_id = NEW.id`,
  ),
  `CREATE TRIGGER gift_donor_totals AFTER UPDATE OF person_id ON gift
    FOR EACH ROW WHEN (OLD.person_id IS DISTINCT FROM NEW.person_id) EXECUTE FUNCTION move_donor_totals()`,
  `WITH every AS (SELECT person_id AS donor_id, ${monthOf('given_on')} AS month, fund_id, cents, items
    FROM ledger_line JOIN gift ON gift.id = gift_id) ${SUMMED}`,
];
