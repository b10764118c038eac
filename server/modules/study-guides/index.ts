import type { Module } from '#platform/module.ts';
import { replacing, rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { guideActions } from './actions/guides.ts';
import { StudyGuide } from './entities/study-guide.ts';
import { StudyQuestion } from './entities/study-question.ts';
import { AdminStudyGuideResolver, guideEdits } from './graphql/admin-guides.ts';
import { StudyGuideResolver } from './graphql/guides.ts';
import { guideHits, guidePages, guideRecordings } from './queries/guides.ts';
import { seedGuides } from './samples.ts';

export { StudyGuide } from './entities/study-guide.ts';
export { StudyQuestion } from './entities/study-question.ts';
export { StudyGuideType } from './graphql/guide-type.ts';
export { loadPublishedGuide } from './queries/guides.ts';

const editAt = (id: string): string => `/admin/content/studies?edit=${id}`;

export const studyGuides: Module = {
  entities: [StudyGuide, StudyQuestion],
  publicFiles: [
    'SELECT unnest(ARRAY[image_id, english_handout_id, spanish_handout_id]) FROM study_guide WHERE publish_at <= $1',
  ],
  resolvers: [StudyGuideResolver, AdminStudyGuideResolver, guideEdits.resolver],
  routes: guideRecordings.route,
  listedPages: guidePages,
  search: guideHits,
  seed: { name: 'study-guides', run: seedGuides },
  samples: [guideActions.samples({ en: 'Study guides', es: 'Guías de estudio' })],
  translations: [
    translatedTable(StudyGuide, {
      scope: 'admin:content',
      kind: { en: 'Study guide', es: 'Guía de estudio' },
      columns: {
        title: { en: 'Title', es: 'Título' },
        summary: { en: 'Summary', es: 'Resumen' },
        notes: { en: 'Notes', es: 'Notas' },
      },
      name: ({ title }) => title,
      adminPath: ({ id }) => editAt(id),
      reword: rewordWith(guideActions.update),
    }),
    translatedTable(StudyQuestion, {
      scope: 'admin:content',
      kind: { en: 'Study guide', es: 'Guía de estudio' },
      columns: { text: { en: 'Question', es: 'Pregunta' } },
      name: ({ position }) => ({ en: `Question ${position + 1}`, es: `Pregunta ${position + 1}` }),
      adminPath: ({ guideId }) => editAt(guideId),
      async reword(tx, question, changes) {
        const { guideId } = question;
        const { version } = await tx.db.findOneByOrFail(StudyGuide, { id: guideId });
        const all = await tx.db.find(StudyQuestion, { where: { guideId }, order: { position: 'ASC' } });
        await guideActions.update(tx, guideId, { questions: replacing(all, question, changes) }, version);
      },
    }),
  ],
};
