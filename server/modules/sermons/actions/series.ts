import { contentActions } from '#modules/content';
import type { Context } from '#platform/context.ts';
import { line, paragraphs } from '#platform/input.ts';
import { optionalTranslation, translation } from '#platform/text/translation.ts';
import { Series } from '../entities/series.ts';
import { Sermon } from '../entities/sermon.ts';
import { indexSermon } from './search-index.ts';

const sermonsOf = ({ db }: Context, seriesId: string): Promise<Sermon[]> =>
  db.find(Sermon, { select: { id: true, passage: true }, where: { seriesId } });

/** A sermon is also found by the title of its series, so each change indexes its sermons again. */
export const seriesActions = contentActions(Series, {
  validators: () => ({ title: translation(line(120)), description: optionalTranslation(paragraphs(600)) }),
  async afterSave(tx, { id }) {
    for (const sermon of await sermonsOf(tx, id)) await indexSermon(tx, sermon);
  },
  async beforeDelete(tx, { id }) {
    const sermons = await sermonsOf(tx, id);
    await tx.db.update(Sermon, { seriesId: id }, { seriesId: null });
    for (const sermon of sermons) await indexSermon(tx, sermon);
  },
});
