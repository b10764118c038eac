import type { ReactNode } from 'react';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { usePrayerTexts } from '../texts.ts';
import { Byline } from './prayer-card.tsx';

export type Entry = Omit<PrayerDetailFragment['entries'][number], 'isRemovable'>;

interface Props<Row> {
  entries: Row[];
  action: (entry: Row) => ReactNode;
}

export function EntryList<Row extends Entry>({ entries, action }: Props<Row>): ReactNode {
  const t = usePrayerTexts();
  return (
    <ul data-nosnippet className="grid grid-cols-1 gap-6 empty:hidden">
      {entries.map((entry) => (
        <li key={entry.id} className={`border-l-2 pl-4 ${entry.kind === 'update' ? 'border-sage' : 'border-line'}`}>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <Byline
              writer={entry.author}
              otherwise={t(entry.kind === 'reply' || entry.kind === 'note' ? 'aPastor' : 'theAuthor')}
              day={entry.writtenOn}
            />
            {entry.kind !== 'encouragement' && (
              <Badge tone={entry.kind === 'update' ? 'success' : 'info'}>{t(`entry.${entry.kind}`)}</Badge>
            )}
            {!entry.isApproved && <Badge>{t('waiting')}</Badge>}
            <span className="ml-auto">{action(entry)}</span>
          </div>
          <p className="measure mt-2 whitespace-pre-wrap">{entry.body}</p>
        </li>
      ))}
    </ul>
  );
}
