export const statements: string[] = [
  // Lower case without accents. It needs no extension, which a hosted database might refuse.
  `CREATE FUNCTION fold_text(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(regexp_replace(normalize($1, NFKD), '[\\u0300-\\u036f]', '', 'g'))`,
  // Each word as written and by its English and Spanish stems, since a text or a reader may use either language.
  `CREATE FUNCTION bilingual_vector(text) RETURNS tsvector LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (SELECT to_tsvector('simple', words) || to_tsvector('english', words) || to_tsvector('spanish', words)
      FROM regexp_replace(fold_text($1), '[^[:alnum:]]+', ' ', 'g') AS words)`,
  // Every word must match in one of those forms, or begin a word. "The" and "de" count only when they are all there is.
  `CREATE FUNCTION bilingual_query(text) RETURNS tsquery LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (WITH typed AS (
        SELECT word, (ts_lexize('english_stem', word))[1] AS en, (ts_lexize('spanish_stem', word))[1] AS es
        FROM regexp_split_to_table(fold_text($1), '[^[:alnum:]]+') AS word WHERE word <> '')
      SELECT string_agg('(' || concat_ws(' | ',
        quote_literal(word) || CASE WHEN word ~ '^[[:alpha:]]{3}' THEN ':*' ELSE '' END,
        quote_literal(en), quote_literal(es)) || ')', ' & ')::tsquery
      FROM typed WHERE en || es IS NOT NULL OR NOT EXISTS (SELECT FROM typed WHERE en || es IS NOT NULL))`,
];
