import { translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Banner } from './entities/banner.ts';
import { HeroSlide } from './entities/hero-slide.ts';
import { Leader } from './entities/leader.ts';
import { PageText } from './entities/page-text.ts';
import { Photo } from './entities/photo.ts';
import { entryAt } from './page-texts/catalogue.ts';
import { isDraftDue } from './page-texts/wording.ts';

const scope = 'admin:content';
const editAt =
  (path: string) =>
  ({ id }: { id: string }): string =>
    `/admin/content${path}?edit=${id}`;

export const translations: TranslatedTable[] = [
  translatedTable(PageText, {
    scope,
    kind: { en: 'Page text', es: 'Texto de página' },
    columns: { text: { en: 'Wording', es: 'Texto' }, draft: { en: 'Latest edit', es: 'Última edición' } },
    name({ id }) {
      const entry = entryAt(id);
      return entry
        ? { en: `${entry.pageLabel.en}: ${entry.label.en}`, es: `${entry.pageLabel.es}: ${entry.label.es}` }
        : id;
    },
    adminPath: editAt('/texts'),
    isRetired: (row, { now }, column) => !entryAt(row.id) || (column === 'text' && isDraftDue(row, now)),
  }),
  translatedTable(HeroSlide, {
    scope,
    kind: { en: 'Announcement', es: 'Anuncio' },
    columns: { title: { en: 'Title', es: 'Título' }, detail: { en: 'Second line', es: 'Segunda línea' } },
    name: ({ title }) => title,
    adminPath: editAt('/announcements'),
  }),
  translatedTable(Leader, {
    scope,
    kind: { en: 'Leader', es: 'Líder' },
    columns: { title: { en: 'Role', es: 'Cargo' }, biography: { en: 'Biography', es: 'Biografía' } },
    name: ({ name, title }) => name ?? title,
    adminPath: editAt('/leaders'),
  }),
  translatedTable(Banner, {
    scope,
    kind: { en: 'Banner', es: 'Aviso' },
    columns: { message: { en: 'Message', es: 'Mensaje' } },
    name: ({ message }) => message,
    adminPath: editAt('/banners'),
    // Uses the last time zone to finish a day, so that a banner stays listed for as long as it shows.
    isRetired: ({ lastDay }, { now }) => lastDay < dayAt(now, 'Etc/GMT+12'),
  }),
  translatedTable(Photo, {
    scope,
    kind: { en: 'Photo', es: 'Foto' },
    columns: { title: { en: 'Caption', es: 'Pie de foto' }, description: { en: 'Description', es: 'Descripción' } },
    name: ({ title }) => title,
    adminPath: editAt(''),
  }),
];
