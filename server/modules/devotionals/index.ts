import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { devotionalActions } from './actions/devotionals.ts';
import { Devotional } from './entities/devotional.ts';
import { AdminDevotionalResolver, devotionalEdits, DevotionalResolver } from './graphql/devotionals.ts';
import { devotionalHits } from './queries/devotionals.ts';
import { seedDevotionals } from './samples.ts';

export const devotionals: Module = {
  entities: [Devotional],
  resolvers: [DevotionalResolver, AdminDevotionalResolver, devotionalEdits.resolver],
  listedPages: () => [{ path: '/study/devotionals' }],
  search: devotionalHits,
  seed: { name: 'devotionals', run: seedDevotionals },
  samples: [devotionalActions.samples({ en: 'Devotionals', es: 'Devocionales' })],
  translations: [
    translatedTable(Devotional, {
      scope: 'admin:content',
      kind: { en: 'Devotional', es: 'Devocional' },
      columns: { title: { en: 'Title', es: 'Título' }, body: { en: 'Reflection', es: 'Reflexión' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/studies/devotionals?edit=${id}`,
      reword: rewordWith(devotionalActions.update),
    }),
  ],
};
