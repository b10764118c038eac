import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { updateOpportunity } from './actions/opportunities.ts';
import { releasePlacesOf } from './actions/places.ts';
import { Opportunity } from './entities/opportunity.ts';
import { Shift, ShiftSeries } from './entities/shift.ts';
import { Volunteer } from './entities/volunteer.ts';
import { AdminOpportunityResolver } from './graphql/admin.ts';
import { OpportunityResolver, OwnVolunteeringResolver, ShiftResolver } from './graphql/member.ts';
import { accountShifts } from './history.ts';
import { listCriteria } from './list-criteria.ts';
import { VOLUNTEER_PATH } from './notifications.ts';
import { servingSection } from './queries/annual-report.ts';
import { volunteers } from './roster.ts';
import { sampleOpportunities, seedOpportunities } from './samples.ts';

export const volunteering: Module = {
  entities: [Opportunity, ShiftSeries, Shift, Volunteer],
  resolvers: [OpportunityResolver, ShiftResolver, OwnVolunteeringResolver, AdminOpportunityResolver],
  listCriteria,
  signupKind: volunteers,
  beforeAccountDeletion: releasePlacesOf,
  accountData: accountShifts,
  listedPages: () => [{ path: VOLUNTEER_PATH }],
  annualReport: [servingSection],
  seed: { name: 'volunteering', run: seedOpportunities },
  samples: [sampleOpportunities],
  translations: [
    translatedTable(Opportunity, {
      scope: 'admin:events',
      kind: { en: 'Volunteer opportunity', es: 'Oportunidad para servir' },
      columns: {
        title: { en: 'Name', es: 'Nombre' },
        description: { en: 'What volunteers do', es: 'Qué hacen los voluntarios' },
        location: { en: 'Where', es: 'Dónde' },
      },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/volunteering/${id}?edit=details`,
      reword: rewordWith(updateOpportunity),
      fillOnly: ['location'],
    }),
  ],
};
