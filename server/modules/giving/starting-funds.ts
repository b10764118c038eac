import type { Context } from '#platform/context.ts';
import { Fund } from './entities/fund.ts';

const STARTING_FUNDS = [
  {
    name: { en: 'Tithes and Offerings', es: 'Diezmos y ofrendas' },
    description: {
      en: 'Worship, ministry and the daily life of the church.',
      es: 'La adoración, el ministerio y la vida diaria de la iglesia.',
    },
  },
  {
    name: { en: 'Missions', es: 'Misiones' },
    description: { en: 'Sharing the gospel near and far.', es: 'Para compartir el evangelio cerca y lejos.' },
  },
  {
    name: { en: 'Building', es: 'Pro templo' },
    description: { en: 'Caring for the place where we meet.', es: 'El cuidado del lugar donde nos reunimos.' },
  },
  {
    name: { en: 'Benevolence', es: 'Benevolencia' },
    description: { en: 'Help for neighbors in need.', es: 'Ayuda para vecinos con necesidad.' },
  },
];

export async function seedStartingFunds({ db }: Context): Promise<void> {
  await db.insert(
    Fund,
    STARTING_FUNDS.map((fund, position) => ({ ...fund, position })),
  );
}
