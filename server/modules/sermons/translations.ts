import { translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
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
  }),
  translatedTable(Series, {
    scope,
    kind: { en: 'Sermon series', es: 'Serie de sermones' },
    columns: { title, description: { en: 'Description', es: 'Descripción' } },
    name: (series) => series.title,
    adminPath: ({ id }) => `/admin/content/sermons/series?edit=${id}`,
  }),
];
