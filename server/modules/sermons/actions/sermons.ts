import { passage } from '#modules/bible';
import { checkUpload, readContent } from '#modules/content';
import { loadAudio, loadImage, releaseAudio, releaseImage, videoLink } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { day, isId, line, optional, paragraphs, required, type OptionalString } from '#platform/input.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import {
  BLANK,
  inLanguage,
  optionalTranslation,
  translation,
  type GivenTranslation,
} from '#platform/text/translation.ts';
import { Sermon } from '../entities/sermon.ts';
import { loadSeries } from '../queries/series.ts';
import { indexSermon } from './search-index.ts';
import { freeSlug } from './slugs.ts';

export type NewSermon = Partial<Sermon> & Pick<Sermon, 'title' | 'day' | 'spokenLanguage'>;

const idOrNull = (given: OptionalString): string | null => given || null;

interface SermonInput {
  title?: GivenTranslation;
  summary?: GivenTranslation;
  notes?: GivenTranslation;
  day?: string | null;
  speaker?: string | null;
  spokenLanguage?: SpokenLanguage | null;
  passage?: string | null;
  seriesId?: string | null;
  videoUrl?: string | null;
  audioId?: string | null;
  imageId?: string | null;
  publishing?: GivenPublishing | null;
}

function readSermon(ctx: Context, input: SermonInput): Promise<Partial<Sermon>> {
  return readContent<Sermon, SermonInput>(ctx, input, {
    title: translation(line(160)),
    summary: optionalTranslation(paragraphs(600)),
    notes: optionalTranslation(paragraphs(20_000)),
    day,
    speaker: optional(line(120)),
    spokenLanguage: required,
    passage: optional(passage),
    videoUrl: optional(videoLink),
    seriesId: idOrNull,
    audioId: idOrNull,
    imageId: idOrNull,
  });
}

async function checkParts(tx: Context, { seriesId, audioId, imageId }: Partial<Sermon>): Promise<void> {
  if (seriesId) found(isId(seriesId) ? await loadSeries(tx, seriesId) : null, 'seriesId');
  await checkUpload(tx, loadAudio, 'audioId', audioId);
  await checkUpload(tx, loadImage, 'imageId', imageId);
}

/** Takes validated details. The sermon is published at once unless they say otherwise. */
export async function addSermon(tx: Context, details: NewSermon): Promise<Sermon> {
  const slug = await freeSlug(tx, details);
  const { id } = await tx.db.save(Sermon, { summary: BLANK, notes: BLANK, publishAt: tx.now, ...details, slug });
  const sermon = await tx.db.findOneByOrFail(Sermon, { id });
  await indexSermon(tx, sermon);
  return sermon;
}

export async function createSermon(ctx: Context, input: SermonInput): Promise<Sermon> {
  const { title = null, day = null, spokenLanguage = null } = input;
  const details = await readSermon(ctx, { ...input, title, day, spokenLanguage });
  return inTransaction(ctx, async (tx) => {
    await checkParts(tx, details);
    const sermon = await addSermon(tx, details as NewSermon);
    await audit(tx, inLanguage(sermon.title, 'en'));
    return sermon;
  });
}

export async function updateSermon(
  ctx: Context,
  id: string,
  input: SermonInput,
  version?: number | null,
): Promise<Sermon> {
  const changes = await readSermon(ctx, input);
  return inTransaction(ctx, async (tx) => {
    await checkParts(tx, changes);
    const { before, after } = await saveContent(tx, Sermon, { id, version, changes });
    await indexSermon(tx, after);
    if (before.audioId !== after.audioId) await releaseAudio(tx, before.audioId);
    if (before.imageId !== after.imageId) await releaseImage(tx, before.imageId);
    await audit(tx, inLanguage(after.title, 'en'));
    return after;
  });
}

export async function removeSermon(tx: Context, { id, audioId, imageId }: Sermon): Promise<void> {
  await tx.db.delete(Sermon, { id });
  await releaseAudio(tx, audioId);
  await releaseImage(tx, imageId);
}

export function deleteSermon(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const sermon = found(await tx.db.findOne(Sermon, { where: { id }, lock: { mode: 'pessimistic_write' } }));
    await removeSermon(tx, sermon);
    await audit(tx, inLanguage(sermon.title, 'en'));
  });
}
