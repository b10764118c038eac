export const statements: string[] = [
  // Not a generated column, because TypeORM ties those to the name of the database.
  `CREATE FUNCTION fill_person_search_text() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.search_text := btrim(fold_text(translate(
        concat_ws(' ', NEW.last_name, NEW.first_name, NEW.nickname, NEW.email, NEW.phone), '''’', '')));
      RETURN NEW;
    END $$`,
  `CREATE TRIGGER person_search_text BEFORE INSERT OR UPDATE OF last_name, first_name, nickname, email, phone
    ON person FOR EACH ROW EXECUTE FUNCTION fill_person_search_text()`,
];
