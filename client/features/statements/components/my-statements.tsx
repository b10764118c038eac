import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  OwnStatementPdfDocument,
  useOwnStatementsQuery,
  type OwnStatementPdfQuery,
} from '#generated/own-statements.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, wallClock } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useStatementTexts } from '../texts.ts';
import { usePdfDownload } from '../use-pdf-download.ts';

function Year({ year, cents, isJoint }: { year: number; cents: number; isJoint: boolean }): ReactNode {
  const t = useStatementTexts();
  const { timeZone } = useChurch();
  const [isBusy, download] = usePdfDownload<OwnStatementPdfQuery>(
    OwnStatementPdfDocument,
    ({ viewer }) => viewer.statementPdf,
  );
  const isOver = wallClock(Date.now(), timeZone) > String(year + 1);
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0">
        <p className="font-display text-2xl">{year}</p>
        <p className="text-soft text-base">
          {[isOver ? formatDollars(cents) : t('soFar', { amount: formatDollars(cents) }), isJoint && t('joint')]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <Button isSmall isBusy={isBusy} onClick={() => void download({ year })}>
        {!isBusy && <Download className="size-5" />} {t('download')} <span className="sr-only">{year}</span>
      </Button>
    </li>
  );
}

/** For a signed-in member. */
export function MyStatements(): ReactNode {
  const t = useStatementTexts();
  return (
    <Card title={t('title')} description={t('description')}>
      <Loaded query={useOwnStatementsQuery()}>
        {({ viewer: { giving, statements } }) => {
          if (!statements) return <Notice>{t(giving.isLinked ? 'held' : 'unlinked')}</Notice>;
          if (statements.length === 0) return <p className="text-soft">{t('empty')}</p>;
          return (
            <ul className="divide-line divide-y">
              {statements.map((statement) => (
                <Year key={statement.year} {...statement} />
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
