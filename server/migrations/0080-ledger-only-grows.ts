const guard = (table: string, change: string): string =>
  `CREATE TRIGGER ${table}_only_grows BEFORE DELETE OR ${change} ON ${table}
    FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change()`;

// INSERT and TRUNCATE stay free, which is all that restoring a backup needs.
export const statements: string[] = [
  `CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION 'The ledger only grows: % on % is refused', TG_OP, TG_TABLE_NAME
        USING HINT = 'Record a correction instead.';
    END $$`,
  guard('ledger_line', 'UPDATE'),
  guard('gift_correction', 'UPDATE'),
  guard(
    'gift',
    'UPDATE OF id, created_at, key, source, given_on, deposited_on, method, reference, description, batch_id',
  ),
];
