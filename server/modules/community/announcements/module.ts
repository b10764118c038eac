import type { Module } from '../../../platform/module.ts';
import { translatedTable } from '../../../platform/translated-table.ts';
import { dayAt } from '../../../platform/wall-clock.ts';
import { Announcement } from './announcement.ts';
import { AnnouncementResolver } from './resolver.ts';
import { plantSampleAnnouncements, sampleAnnouncements } from './samples.ts';

export const announcements: Module = {
  entities: [Announcement],
  resolvers: [AnnouncementResolver],
  seed: { name: 'announcements', plant: plantSampleAnnouncements },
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
