import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { announcementActions } from './actions/announcements.ts';
import { Announcement } from './entities/announcement.ts';
import { announcementEdits, AnnouncementResolver } from './graphql/announcements.ts';
import { seedSampleAnnouncements } from './samples.ts';

export const announcements: Module = {
  entities: [Announcement],
  resolvers: [AnnouncementResolver, announcementEdits.resolver],
  seed: { name: 'announcements', run: seedSampleAnnouncements },
  samples: [announcementActions.samples({ en: 'Community announcements', es: 'Anuncios de la comunidad' })],
  translations: [
    translatedTable(Announcement, {
      scope: 'admin:content',
      kind: { en: 'Community announcement', es: 'Anuncio de la comunidad' },
      columns: { title: { en: 'Title', es: 'Título' }, body: { en: 'Text', es: 'Texto' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/community?edit=${id}`,
      isKeptFromTranslator: ({ isForMembers }, { actor }) => isForMembers && !actor.isKnown,
      reword: rewordWith(announcementActions.update),
      isRetired: ({ lastDay }, { now }) => lastDay !== null && lastDay < dayAt(now, 'Etc/GMT+12'),
    }),
  ],
};
