import { Church, HandHeart, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GivePageQuery } from '#generated/give.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { useGiveTexts } from '../texts.ts';

const WAYS = [
  ['inPerson', Church],
  ['byMail', Mail],
  ['otherWays', HandHeart],
] as const;

export function OtherWays({ ways, className }: { ways: GivePageQuery['waysToGive']; className: string }): ReactNode {
  const t = useGiveTexts();
  const { name, street, city, region, postalCode, phone } = useChurch();
  return (
    <>
      <ul className={`grid gap-x-12 gap-y-8 ${className}`}>
        {WAYS.filter(([way]) => ways[way]).map(([way, Icon]) => (
          <li key={way} className="flex flex-wrap content-start gap-x-5 gap-y-3">
            <span className="arch border-accent/40 text-accent grid h-16 w-12 flex-none place-items-center rounded-b-lg border pt-2">
              <Icon className="size-6" strokeWidth={1.5} />
            </span>
            <div className="min-w-0 flex-[1_1_11rem]">
              <h3 className="text-xl">{t(`ways.${way}`)}</h3>
              <p className="text-soft measure mt-1 whitespace-pre-line">{ways[way]}</p>
              {way === 'byMail' && (
                <p className="mt-2 whitespace-pre-line">{`${name}\n${street}\n${city}, ${region} ${postalCode}`}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <p className="text-soft border-line mt-10 border-t pt-5">
        {t('questions')}{' '}
        <a href={`tel:${phone}`} className="link tap">
          {formatPhone(phone)}
        </a>
      </p>
    </>
  );
}
