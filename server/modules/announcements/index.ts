import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Announcement } from './entities/announcement.ts';
import { AnnouncementResolver } from './graphql/announcements.ts';
import { sampleAnnouncements, seedSampleAnnouncements } from './samples.ts';

export const announcements: Module = {
  entities: [Announcement],
  resolvers: [AnnouncementResolver],
  seed: { name: 'announcements', run: seedSampleAnnouncements },
  samples: [sampleAnnouncements],
  translations: [
    translatedTable(Announcement, {
      scope: 'admin:content',
      kind: { en: 'Community announcement', es: 'Anuncio de la comunidad' },
      columns: { title: { en: 'Title', es: 'Título' }, body: { en: 'Text', es: 'Texto' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/community?edit=${id}`,
      isRetired: ({ lastDay }, { now }) => lastDay !== null && lastDay < dayAt(now, 'Etc/GMT+12'),
    }),
  ],
};
