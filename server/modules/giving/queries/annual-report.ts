import { sum } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { ReportSection } from '#platform/report-section.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { allFunds } from './funds.ts';
import { givingTotals } from './totals.ts';

const TOTAL = { en: 'Total given', es: 'Total donado' };

export const givingSection: ReportSection = {
  key: 'giving',
  title: { en: 'Giving', es: 'Ofrendas' },
  order: 90,
  scope: 'admin:giving',
  async read(ctx, days) {
    const byDay = await givingTotals(ctx, days, ['day']);
    const byFund = await givingTotals(ctx, days, ['fundId']);
    const donors = await givingTotals(ctx, { ...days, hasPerson: true }, ['personId']);
    return {
      figures: [
        { label: TOTAL, value: sum(byDay.map(({ cents }) => cents)), isCents: true },
        { label: { en: 'Donors on record', es: 'Donantes registrados' }, value: donors.length },
      ],
      chart: {
        label: { en: 'Giving by month', es: 'Ofrendas por mes' },
        days: byDay.map(({ day, cents }) => ({ day, total: cents })),
        isCents: true,
      },
      table: {
        titles: [{ en: 'Fund', es: 'Fondo' }, TOTAL],
        rows: (await allFunds(ctx)).flatMap(({ id, name }) => {
          const cents = byFund.find(({ fundId }) => fundId === id)?.cents;
          return cents ? [[inLanguage(name, ctx.language), formatDollars(cents)]] : [];
        }),
      },
    };
  },
};
