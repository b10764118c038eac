import type { ReactNode } from 'react';
import { useFormat } from '#shared/format.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Decisions, type Moderated, type Policy } from './decisions.tsx';
import { useModerationTexts } from './texts.ts';

export function ModeratedItem({
  item,
  policy,
  place,
}: {
  item: Moderated;
  policy: Policy;
  place?: ReactNode;
}): ReactNode {
  const t = useModerationTexts();
  const format = useFormat();
  const { state, words, author, authorMute, reports, createdAt } = item;
  const earlierWords = [...new Set(reports.map(({ quote }) => quote))].filter((quote) => quote && quote !== words);
  return (
    <li className="card sm:p-5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <strong className="font-semibold">
          <MemberName {...author} />
        </strong>
        {Boolean(authorMute) && <Badge>{t('isMuted')}</Badge>}
        {state !== 'shown' && <Badge tone="error">{t(`state.${state}`)}</Badge>}
      </p>
      <p className="text-soft text-sm">
        {format.instant(createdAt)} {place && <>· {place}</>}
      </p>
      <p className="mt-3 max-w-[70ch] whitespace-pre-line empty:hidden">{words}</p>
      {earlierWords.map((quote) => (
        <p key={quote} className="border-line mt-3 max-w-[70ch] border-l-2 pl-3 whitespace-pre-line">
          <span className="text-soft block text-sm">{t('asReported')}</span>
          {quote}
        </p>
      ))}
      {reports.length > 0 && (
        <ul className="bg-sand mt-4 grid gap-2 rounded-xl p-3 text-base">
          {reports.map(({ id, reason, note, reporter, settledAt }) => (
            <li key={id} className="leading-snug">
              <strong className="font-semibold">{t(`reason.${reason}`)}</strong>
              {reporter && ` · ${t('reportedBy', { name: reporter.name })}`}{' '}
              {settledAt && <Badge>{t('decided')}</Badge>}
              <span className="block whitespace-pre-line">{note}</span>
            </li>
          ))}
        </ul>
      )}
      {item.isOwn ? <p className="text-soft mt-3 text-sm">{t('ownPost')}</p> : <Decisions {...{ item, policy }} />}
    </li>
  );
}
