import { CircleAlert, CircleCheck, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HealthQuery } from '#generated/health.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useHealthTexts } from './texts.ts';

const MARKS = {
  ok: { Icon: CircleCheck, color: 'text-sage' },
  off: { Icon: CircleMinus, color: 'text-muted' },
  warning: { Icon: CircleAlert, color: 'text-clay' },
  failing: { Icon: CircleX, color: 'text-danger' },
};

export function ProbeList({ probes }: { probes: HealthQuery['health'] }): ReactNode {
  const t = useHealthTexts();
  const countOf = (wanted: string): number => probes.filter(({ status }) => status === wanted).length;
  const [failing, warnings] = [countOf('failing'), countOf('warning')];
  return (
    <>
      <Notice tone={failing ? 'error' : warnings ? 'info' : 'success'}>
        {failing
          ? t('verdict.failing', { count: failing })
          : warnings
            ? t('verdict.warning', { count: warnings })
            : t('verdict.ok')}
      </Notice>
      <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
        {probes.map(({ name, status, summary }) => {
          const { Icon, color } = MARKS[status];
          return (
            <li key={name} className="flex flex-wrap items-start gap-x-4 px-4 py-3 leading-snug">
              <span className="flex min-w-0 flex-[0_1_13rem] items-start gap-2.5 font-semibold">
                <Icon aria-hidden={false} role="img" aria-label={t(`status.${status}`)} className={`size-5 ${color}`} />
                <span className="min-w-0">{t(`probe.${name}`)}</span>
              </span>
              <span className={`min-w-0 flex-[1_1_16rem] ${status === 'failing' ? 'text-danger' : 'text-soft'}`}>
                {summary}
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
