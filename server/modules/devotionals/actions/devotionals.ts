import { passage, searchTextOf } from '#modules/bible';
import { contentActions } from '#modules/content';
import { day, line, paragraphs } from '#platform/input.ts';
import { translation } from '#platform/text/translation.ts';
import { Devotional } from '../entities/devotional.ts';

export const devotionalActions = contentActions(Devotional, {
  validators: () => ({ day, passage, title: translation(line(120)), body: translation(paragraphs(6_000)) }),
  async afterSave({ db }, { id, title, body, passage }) {
    await db.update(Devotional, { id }, { searchText: searchTextOf(passage, [title, body]) });
  },
});
