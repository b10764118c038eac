import type { Module } from '../../../platform/module.ts';
import { translatedTable } from '../../../platform/translated-table.ts';
import { defineKind } from '../kinds.ts';
import { placeAsMove } from '../new-place.ts';
import { followDates, remindStudents } from './actions/follow-dates.ts';
import { copyMaterials } from './actions/materials.ts';
import { Attendance, Enrollment } from './entities/enrollment.ts';
import { Material } from './entities/material.ts';
import { EnrollmentResolver, MaterialFields, OwnEnrollmentsResolver, TermResolver } from './graphql/studying.ts';
import { AdminMaterialFields, AdminTermFields, StudentFields } from './graphql/teaching-fields.ts';
import { TeachingResolver } from './graphql/teaching.ts';
import { accountEnrollments, enrollmentHandler } from './person-handler.ts';
import { CLASS_PATH } from './queries/terms.ts';
import { plantTerm } from './samples.ts';

defineKind('classTerm', { datesChanged: followDates, updated: placeAsMove(followDates), copied: copyMaterials });

export const classes: Module = {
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
  jobs: [remindStudents],
  personHandlers: [enrollmentHandler],
  accountData: accountEnrollments,
  listedPages: () => [{ path: CLASS_PATH }],
  seed: { name: 'classes', plant: plantTerm },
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
