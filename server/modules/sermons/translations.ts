import { rewordWith, translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import { seriesActions } from './actions/series.ts';
import { sermonActions } from './actions/sermons.ts';
import { Series } from './entities/series.ts';
import { Sermon } from './entities/sermon.ts';

const scope = 'admin:content';
const title = { en: 'Title', es: 'Título' };

export const translations: TranslatedTable[] = [
  translatedTable(Sermon, {
    scope,
    kind: { en: 'Sermon', es: 'Sermón' },
    columns: { title, summary: { en: 'Summary', es: 'Resumen' }, notes: { en: 'Notes', es: 'Notas' } },
    name: (sermon) => sermon.title,
    adminPath: ({ id }) => `/admin/content/sermons?edit=${id}`,
    reword: rewordWith(sermonActions.update),
  }),
  translatedTable(Series, {
    scope,
    kind: { en: 'Sermon series', es: 'Serie de sermones' },
    columns: { title, description: { en: 'Description', es: 'Descripción' } },
    name: (series) => series.title,
    adminPath: ({ id }) => `/admin/content/sermons/series?edit=${id}`,
    reword: rewordWith(seriesActions.update),
  }),
];
