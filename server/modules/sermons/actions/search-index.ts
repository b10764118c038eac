import { passageName } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import type { Sermon } from '../entities/sermon.ts';
import { placesOf } from '../places.ts';

const both = (column: string): string => `${column}->>'en', ${column}->>'es'`;

/** Call after a change to the sermon or its series. A title counts most in a search, and the notes least. */
export async function indexSermon({ db }: Context, { id, passage }: Pick<Sermon, 'id' | 'passage'>): Promise<void> {
  const names = passage ? LANGUAGES.map((language) => passageName(passage, language)).join(' ') : '';
  await db.query(
    `UPDATE sermon SET places = $2, words =
       setweight(bilingual_vector(concat_ws(' ', ${both('title')})), 'A') ||
       setweight(bilingual_vector(concat_ws(' ', speaker, $3::text,
         (SELECT concat_ws(' ', ${both('series.title')}) FROM sermon_series series WHERE series.id = series_id))), 'B') ||
       setweight(bilingual_vector(concat_ws(' ', ${both('summary')})), 'C') ||
       bilingual_vector(concat_ws(' ', ${both('notes')}))
     WHERE id = $1`,
    [id, passage ? placesOf(passage) : [], names],
  );
}
