import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { Devotional } from './entities/devotional.ts';
import { AdminDevotionalResolver, DevotionalResolver } from './graphql/devotionals.ts';
import { devotionalHits } from './queries/devotionals.ts';
import { sampleDevotionals, seedDevotionals } from './samples.ts';

export const devotionals: Module = {
  entities: [Devotional],
  resolvers: [DevotionalResolver, AdminDevotionalResolver],
  listedPages: () => [{ path: '/study/devotionals' }],
  search: devotionalHits,
  seed: { name: 'devotionals', run: seedDevotionals },
  samples: [sampleDevotionals],
  translations: [
    translatedTable(Devotional, {
      scope: 'admin:content',
      kind: { en: 'Devotional', es: 'Devocional' },
      columns: { title: { en: 'Title', es: 'Título' }, body: { en: 'Reflection', es: 'Reflexión' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/studies/devotionals?edit=${id}`,
    }),
  ],
};
