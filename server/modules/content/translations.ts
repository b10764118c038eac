import { can } from '#platform/access/actor.ts';
import { rewordWith, translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { bannerActions } from './actions/banners.ts';
import { heroSlideActions } from './actions/hero-slides.ts';
import { leaderActions } from './actions/leaders.ts';
import { rewordPageText } from './actions/page-texts.ts';
import { photoActions } from './actions/photos.ts';
import { Banner } from './entities/banner.ts';
import { HeroSlide } from './entities/hero-slide.ts';
import { Leader } from './entities/leader.ts';
import { PageText } from './entities/page-text.ts';
import { Photo } from './entities/photo.ts';
import { entryAt, ENTRIES } from './page-texts/catalogue.ts';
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
    reword: rewordPageText,
    withDefaults: (stored) =>
      ENTRIES.map(({ key, en, es }) => {
        const row = stored.find(({ id }) => id === key);
        return { id: key, version: 1, draft: null, publishAt: null, ...row, text: row?.text ?? { en, es } };
      }),
    isRetired: (row, { now }, column) => !entryAt(row.id) || (column === 'text' && isDraftDue(row, now)),
  }),
  translatedTable(HeroSlide, {
    scope,
    kind: { en: 'Announcement', es: 'Anuncio' },
    columns: { title: { en: 'Title', es: 'Título' }, detail: { en: 'Second line', es: 'Segunda línea' } },
    name: ({ title }) => title,
    adminPath: editAt('/announcements'),
    reword: rewordWith(heroSlideActions.update),
  }),
  translatedTable(Leader, {
    scope,
    kind: { en: 'Leader', es: 'Líder' },
    columns: { title: { en: 'Role', es: 'Cargo' }, biography: { en: 'Biography', es: 'Biografía' } },
    // A translator is shown no names.
    name: ({ name, title }, { actor }) => (can(actor, scope) && name) || title,
    adminPath: editAt('/leaders'),
    reword: rewordWith(leaderActions.update),
  }),
  translatedTable(Banner, {
    scope,
    kind: { en: 'Banner', es: 'Aviso' },
    columns: { message: { en: 'Message', es: 'Mensaje' } },
    name: ({ message }) => message,
    adminPath: editAt('/banners'),
    reword: rewordWith(bannerActions.update),
    // Uses the last time zone to finish a day, so that a banner stays listed for as long as it shows.
    isRetired: ({ lastDay }, { now }) => lastDay < dayAt(now, 'Etc/GMT+12'),
  }),
  translatedTable(Photo, {
    scope,
    kind: { en: 'Photo', es: 'Foto' },
    columns: { title: { en: 'Caption', es: 'Pie de foto' }, description: { en: 'Description', es: 'Descripción' } },
    name: ({ title }) => title,
    adminPath: editAt(''),
    reword: rewordWith(photoActions.update),
  }),
];
