import { line, optional, paragraphs } from '#platform/input.ts';
import { optionalTranslation, translation } from '#platform/text/translation.ts';
import { Leader } from '../entities/leader.ts';
import { contentActions } from './content-actions.ts';
import { IMAGE, optionalId } from './uploads.ts';

export const leaderActions = contentActions(Leader, {
  validators: () => ({
    name: optional(line(120)),
    title: translation(line(80)),
    biography: optionalTranslation(paragraphs(1000)),
    portraitId: optionalId,
  }),
  files: { portraitId: IMAGE },
  mostRows: 40,
  auditName: ({ name, title }) => name ?? title,
});
