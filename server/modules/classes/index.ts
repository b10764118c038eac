import { placeAsMove } from '#modules/events';
import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { followDates, remindStudents, studentNames } from './actions/follow-dates.ts';
import { copyMaterials } from './actions/materials.ts';
import { Attendance, Enrollment } from './entities/enrollment.ts';
import { Material } from './entities/material.ts';
import { AdminMaterialFields, AdminTermFields, StudentFields } from './graphql/admin-fields.ts';
import { TeachingResolver } from './graphql/admin.ts';
import { EnrollmentResolver, MaterialFields, OwnEnrollmentsResolver, TermResolver } from './graphql/student.ts';
import { accountEnrollments, enrollmentHandler } from './person-handler.ts';
import { CLASS_PATH } from './queries/terms.ts';
import { seedTerm } from './samples.ts';

export const classes: Module = {
  eventKinds: {
    classTerm: {
      datesChanged: followDates,
      audience: studentNames,
      updated: placeAsMove(followDates),
      copied: copyMaterials,
    },
  },
  entities: [Enrollment, Attendance, Material],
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
  personHandlers: [enrollmentHandler],
  accountData: accountEnrollments,
  listedPages: () => [{ path: CLASS_PATH }],
  seed: { name: 'classes', run: seedTerm },
  translations: [
    translatedTable(Material, {
      scope: 'admin:events',
      kind: { en: 'Class material', es: 'Material de la clase' },
      columns: { title: { en: 'Title', es: 'Título' }, notes: { en: 'Notes', es: 'Notas' } },
      name: ({ title }) => title,
      adminPath: ({ eventId, id }) => `/admin/classes/${eventId}?tab=materials&edit=${id}`,
    }),
  ],
};
