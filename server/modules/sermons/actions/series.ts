import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { line, paragraphs, readChanges, readFields } from '#platform/input.ts';
import { inLanguage, optionalTranslation, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Series } from '../entities/series.ts';
import { Sermon } from '../entities/sermon.ts';
import { indexSermon } from './search-index.ts';

const VALIDATORS = { title: translation(line(120)), description: optionalTranslation(paragraphs(600)) };

const sermonsOf = ({ db }: Context, seriesId: string): Promise<Sermon[]> =>
  db.find(Sermon, { select: { id: true, passage: true }, where: { seriesId } });

interface SeriesInput {
  title?: GivenTranslation;
  description?: GivenTranslation;
}

export function createSeries(ctx: Context, input: SeriesInput): Promise<Series> {
  const details = readFields(input, VALIDATORS);
  return inTransaction(ctx, async (tx) => {
    await audit(tx, inLanguage(details.title, 'en'));
    return tx.db.save(Series, details);
  });
}

export function updateSeries(ctx: Context, id: string, input: SeriesInput, version?: number | null): Promise<Series> {
  const changes = { ...readChanges(input, VALIDATORS), isSample: false };
  return inTransaction(ctx, async (tx) => {
    const series = await saveEdit(tx, Series, { id, version, changes });
    for (const sermon of await sermonsOf(tx, id)) await indexSermon(tx, sermon);
    await audit(tx, inLanguage(series.title, 'en'));
    return series;
  });
}

export function deleteSeries(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = found(await tx.db.findOneBy(Series, { id }));
    const sermons = await sermonsOf(tx, id);
    await tx.db.delete(Series, { id });
    for (const sermon of sermons) await indexSermon(tx, sermon);
    await audit(tx, inLanguage(title, 'en'));
  });
}
