import { Like } from 'typeorm';
import { passage } from '#modules/bible';
import { AUDIO, contentActions, IMAGE, optionalId } from '#modules/content';
import { videoLink } from '#modules/media';
import { advisoryLock, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { day, isId, line, optional, paragraphs, required } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import { BLANK, inLanguage, optionalTranslation, translation } from '#platform/text/translation.ts';
import { Sermon } from '../entities/sermon.ts';
import { loadSeries } from '../queries/series.ts';
import { indexSermon } from './search-index.ts';

export type NewSermon = Partial<Sermon> & Pick<Sermon, 'title' | 'day' | 'spokenLanguage'>;

/** Such as `2027-03-14-the-good-shepherd`, in the language that it was preached in. */
async function freeSlug(tx: Context, sermon: Pick<Sermon, 'day' | 'title' | 'spokenLanguage'>): Promise<string> {
  const title = fold(inLanguage(sermon.title, sermon.spokenLanguage === 'es' ? 'es' : 'en')).replace(/['’]/g, '');
  const base = [sermon.day, ...(title.slice(0, 60).match(/[a-z\d]+/g) ?? [])].join('-');
  await advisoryLock(tx, 'sermon-slugs');
  const others = await tx.db.find(Sermon, { select: { slug: true }, where: { slug: Like(`${base}%`) } });
  let slug = base;
  for (let count = 2; others.some((other) => other.slug === slug); count += 1) slug = `${base}-${count}`;
  return slug;
}

export const sermonActions = contentActions(Sermon, {
  validators: () => ({
    title: translation(line(160)),
    summary: optionalTranslation(paragraphs(600)),
    notes: optionalTranslation(paragraphs(20_000)),
    day,
    speaker: optional(line(120)),
    spokenLanguage: required<SpokenLanguage>,
    passage: optional(passage),
    videoUrl: optional(videoLink),
    seriesId: optionalId,
    audioId: optionalId,
    imageId: optionalId,
  }),
  files: { audioId: AUDIO, imageId: IMAGE },
  async columns(tx, values, isNew) {
    const { seriesId } = values;
    if (seriesId) found(isId(seriesId) ? await loadSeries(tx, seriesId) : null, 'seriesId');
    return isNew ? { slug: await freeSlug(tx, values as NewSermon) } : {};
  },
  afterSave: indexSermon,
});

/** Takes validated details. The sermon is published at once unless they say otherwise. */
export const addSermon = (tx: Context, details: NewSermon): Promise<Sermon> =>
  sermonActions.insert(tx, { summary: BLANK, notes: BLANK, ...details });
