import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { updateMaterial } from './actions/materials.ts';
import { remindStudents, termHooks } from './actions/terms.ts';
import { Enrollment } from './entities/enrollment.ts';
import { Material } from './entities/material.ts';
import { AdminMaterialFields, AdminTermFields, StudentFields } from './graphql/admin-fields.ts';
import { TeachingResolver } from './graphql/admin.ts';
import { EnrollmentResolver, MaterialFields, OwnEnrollmentsResolver, TermResolver } from './graphql/student.ts';
import { enrollmentsOf } from './history.ts';
import { listCriteria } from './list-criteria.ts';
import { CLASS_PATH } from './queries/terms.ts';
import { enrollments } from './roster.ts';
import { seedTerm } from './samples.ts';

export const classes: Module = {
  eventKinds: { classTerm: termHooks },
  entities: [Enrollment, Material],
  resolvers: [
    TermResolver,
    EnrollmentResolver,
    MaterialFields,
    OwnEnrollmentsResolver,
    AdminTermFields,
    StudentFields,
    AdminMaterialFields,
    TeachingResolver,
  ],
  remind: remindStudents,
  listCriteria,
  signupKind: enrollments,
  accountData: async (ctx, accountId) => ({ classesTakenSignedIn: await enrollmentsOf(ctx, { accountId }) }),
  listedPages: () => [{ path: CLASS_PATH }],
  seed: { name: 'classes', run: seedTerm },
  translations: [
    translatedTable(Material, {
      scope: 'admin:events',
      kind: { en: 'Class material', es: 'Material de la clase' },
      columns: { title: { en: 'Title', es: 'Título' }, notes: { en: 'Notes', es: 'Notas' } },
      name: ({ title }) => title,
      adminPath: ({ eventId, id }) => `/admin/classes/${eventId}?tab=materials&edit=${id}`,
      reword: rewordWith(updateMaterial),
    }),
  ],
};
