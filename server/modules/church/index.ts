import type { Module } from '#platform/module.ts';
import { replacing, translatedTable } from '#platform/text/translated-table.ts';
import { updateChurch } from './actions/update-church.ts';
import { Church } from './entities/church.ts';
import { ServiceTime } from './entities/service-time.ts';
import { ChurchResolver, LogoResolver, ServiceTimeResolver } from './graphql/church.ts';
import { seedStartingDetails } from './starting-details.ts';

export { Church } from './entities/church.ts';
export { ChurchType } from './graphql/church-type.ts';
export { drawLetterhead, drawLogo, letterhead, type Letterhead } from './letterhead.ts';
export { churchDetails, churchToday, oneLineAddress, serviceTimes } from './queries/details.ts';
export { placeholdersIn } from './starting-details.ts';

export const church: Module = {
  entities: [Church, ServiceTime],
  publicFiles: ['SELECT logo_id FROM church'],
  resolvers: [ChurchResolver, ServiceTimeResolver, LogoResolver],
  seed: { name: 'church', run: seedStartingDetails },
  translations: [
    translatedTable(ServiceTime, {
      scope: 'admin:settings',
      kind: { en: 'Service time', es: 'Horario de servicio' },
      columns: { name: { en: 'Name', es: 'Nombre' } },
      name: ({ name }) => name,
      adminPath: () => '/admin/settings',
      async reword(tx, service, changes) {
        const { version } = await tx.db.findOneByOrFail(Church, {});
        await updateChurch(tx, { serviceTimes: replacing(await tx.db.find(ServiceTime), service, changes) }, version);
      },
    }),
  ],
};
