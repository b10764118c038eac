// In place of pg_trgm, so that no server needs an extension.
export const statements: string[] = [
  `CREATE FUNCTION trigrams_of(words text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE COST 2000
    RETURN ARRAY(SELECT substr(word, n, 3) FROM string_to_table(words, ' ') word, generate_series(1, length(word) - 2) n)`,
  `CREATE FUNCTION event_words(title jsonb, description jsonb, place jsonb) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN fold_text(concat_ws(' ', title->>'en', title->>'es', description->>'en', description->>'es', place->>'en', place->>'es'))`,
  // Every search reads the whole list of pending entries, so it is kept short.
  `CREATE INDEX person_trigrams_idx ON person USING gin (trigrams_of(search_text)) WITH (gin_pending_list_limit = 256)`,
  `CREATE INDEX event_trigrams_idx ON event USING gin (trigrams_of(event_words(title, description, place)))
    WITH (gin_pending_list_limit = 256)`,
];
