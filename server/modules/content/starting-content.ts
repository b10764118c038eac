import type { Context } from '#platform/context.ts';
import { Leader } from './entities/leader.ts';
import { seedSamples } from './samples.ts';

const LEADERS: Pick<Leader, 'title' | 'biography'>[] = [
  {
    title: { en: 'Founder and Bishop', es: 'Fundador y obispo' },
    biography: {
      en: 'Leads our church in teaching and in prayer.',
      es: 'Guía a nuestra iglesia en la enseñanza y la oración.',
    },
  },
  {
    title: { en: 'Ministry Pastor', es: 'Pastor de ministerios' },
    biography: {
      en: 'Cares for our families and helps each person find a place to serve.',
      es: 'Acompaña a nuestras familias y ayuda a cada persona a encontrar dónde servir.',
    },
  },
];

/** The leaders are placeholders for the church to name, not samples. */
export async function seedStartingContent(tx: Context): Promise<void> {
  await tx.db.insert(
    Leader,
    LEADERS.map((leader, position) => ({ ...leader, position, publishAt: tx.now })),
  );
  await seedSamples(tx);
}
