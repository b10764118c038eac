import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { usePeopleTexts } from '../texts.ts';

const AT_FIRST = 8;

export function TimelineCard({ entries }: { entries: ProfileFragment['timeline'] }): ReactNode {
  const t = usePeopleTexts();
  const format = useFormat();
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? entries : entries.slice(0, AT_FIRST);
  return (
    <Card title={t('timeline.title')}>
      <ol className="border-line ml-1.5 grid grid-cols-1 gap-4 border-l">
        {shown.map(({ id, at, title, detail, adminPath }) => (
          <li
            key={`${id} ${title}`}
            className="before:bg-clay relative pl-5 before:absolute before:top-2 before:-left-[5px] before:size-[9px] before:rounded-full"
          >
            <time dateTime={at} className="text-soft block text-sm">
              {format.instant(at)}
            </time>
            {adminPath ? (
              <Link to={adminPath} className="link tap -my-2.5">
                {title}
              </Link>
            ) : (
              <span className="font-semibold">{title}</span>
            )}
            {detail && <p className="whitespace-pre-line">{detail}</p>}
          </li>
        ))}
      </ol>
      {shown.length < entries.length && (
        <Button onlyLooks isSmall className="mt-4" onClick={() => setWhole(true)}>
          {t('timeline.more')}
        </Button>
      )}
    </Card>
  );
}
