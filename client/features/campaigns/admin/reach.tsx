import type { ReactNode } from 'react';
import type { ReachFragment, TextCostFragment } from '#generated/campaigns.ts';
import { useCampaignTexts } from './texts.ts';

type Channel = 'email' | 'text';

export function useSkipReason(channel: Channel): (reason: ReachFragment['skipped'][number]['reason']) => string {
  const t = useCampaignTexts();
  return (reason) => t(reason === 'noAddress' ? `noAddress.${channel}` : `reason.${reason}`);
}

export function Reach({ reach, channel }: { reach: ReachFragment; channel: Channel }): ReactNode {
  const t = useCampaignTexts();
  const explain = useSkipReason(channel);
  const skipped = reach.skipped.reduce((sum, { count }) => sum + count, 0);
  return (
    <div>
      <p className="font-display text-3xl">{t(`copies.${channel}`, { count: reach.copies })}</p>
      <p className="text-soft">
        {reach.languages.map(({ language, count }) => t(`inLanguage.${language}`, { count })).join(' · ')}
      </p>
      {skipped > 0 && (
        <>
          <p className="mt-4 font-semibold">{t('skipped', { count: skipped })}</p>
          <ul>
            {reach.skipped.map(({ reason, count }) => (
              <li key={reason} className="border-line flex justify-between gap-4 border-b py-1.5 last:border-0">
                {explain(reason)} <span className="flex-none font-semibold tabular-nums">{count}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export function useSegmentsNote(): (segments: TextCostFragment) => string {
  const t = useCampaignTexts();
  return ({ count, encoding, costlyCharacters }) => {
    const characters = costlyCharacters.slice(0, 8).join(' ');
    return `${t('segments.each', { count, encoding })} ${characters ? t('segments.costly', { characters }) : ''}`.trim();
  };
}
