import { useState, type ReactNode } from 'react';
import {
  StatementPreviewDocument,
  type ListedStatementFragment as Statement,
  type StatementPreviewQuery,
} from '#generated/statements.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, useFormat, wallClock } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { usePdfDownload } from '../use-pdf-download.ts';
import { PartnerDialog, SendOneDialog } from './statement-dialog.tsx';
import { useStatementAdminTexts } from './texts.ts';

const TONES = { unsent: 'info', issued: 'success', changed: 'error', undelivered: 'error' } as const;

function Donor({ statement }: { statement: Statement }): ReactNode {
  const t = useStatementAdminTexts();
  const { name, language, address, emails, hasUnconfirmedEmail, hasSharedEmail, isPrintable, held } = statement;
  const isHeld = (way: 'email' | 'postal'): boolean =>
    held.some((reason) => [way, 'household', 'identity'].includes(reason));
  return (
    <>
      <p className="font-semibold">{name}</p>
      <p className="text-soft text-sm">
        {[t(`language.${language}`), address.join(', '), ...emails].filter(Boolean).join(' · ')}
      </p>
      <p className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
        {held.map((reason) => (
          <Badge key={reason} tone="error">
            {t(`flag.held.${reason}`)}
          </Badge>
        ))}
        {address.length === 0 && !isHeld('postal') && (
          <Badge tone={emails.length > 0 ? 'info' : 'error'}>{t('flag.noAddress')}</Badge>
        )}
        {hasSharedEmail && <Badge>{t('flag.sharedEmail')}</Badge>}
        {emails.length === 0 && !hasSharedEmail && !isHeld('email') && <Badge>{t('flag.noEmail')}</Badge>}
        {hasUnconfirmedEmail && <Badge>{t('flag.unconfirmed')}</Badge>}
        {!isPrintable && <Badge tone="error">{t('flag.unprintable')}</Badge>}
      </p>
    </>
  );
}

function Status({ statement: { status, lastIssue } }: { statement: Statement }): ReactNode {
  const t = useStatementAdminTexts();
  const format = useFormat();
  const { timeZone } = useChurch();
  return (
    <>
      {status === 'issued' && lastIssue?.isWaiting ? (
        <Badge>{t('status.waiting')}</Badge>
      ) : (
        <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
      )}
      {lastIssue && (
        <p className="text-soft mt-0.5 text-sm">
          {t(`issued.${lastIssue.isWaiting || lastIssue.hasFailed ? 'queued' : lastIssue.way}`, {
            day: format.day(wallClock(lastIssue.createdAt, timeZone).slice(0, 10)),
          })}
        </p>
      )}
    </>
  );
}

function PreviewButton({ year, statement: { id, name } }: { year: number; statement: Statement }): ReactNode {
  const t = useStatementAdminTexts();
  const [isBusy, download] = usePdfDownload<StatementPreviewQuery>(
    StatementPreviewDocument,
    ({ statementPreview }) => statementPreview,
  );
  return (
    <Button isSmall isBusy={isBusy} onClick={() => void download({ year, id })}>
      {t('preview')} <span className="sr-only">{name}</span>
    </Button>
  );
}

export function StatementTable({
  year,
  rows,
  canEmail,
}: {
  year: number;
  rows: Statement[];
  canEmail: boolean;
}): ReactNode {
  const t = useStatementAdminTexts();
  const [choosing, choose] = useState<Statement>();
  const [sending, send] = useState<Statement>();
  const columns: Column<Statement>[] = [
    { title: t('column.donor'), cell: (statement) => <Donor statement={statement} /> },
    {
      title: t('column.kind'),
      cell(statement) {
        const kind = t(`kind.${(['guest', 'single', 'joint'] as const)[statement.people.length] ?? 'joint'}`);
        if (statement.possiblePartners.length === 0) return kind;
        return (
          <button type="button" aria-haspopup="dialog" className="link tap" onClick={() => choose(statement)}>
            {kind} <span className="sr-only">{statement.name}</span>
          </button>
        );
      },
    },
    {
      title: t('column.total'),
      cell: ({ cents, items }) => (
        <>
          <span className="whitespace-nowrap tabular-nums">{formatDollars(cents)}</span>
          {items > 0 && <p className="text-soft text-sm">{t('inKind', { total: items })}</p>}
        </>
      ),
    },
    { title: t('column.status'), cell: (statement) => <Status statement={statement} /> },
    {
      cell: (statement) => (
        <span className="inline-flex gap-2 @max-2xl:flex-wrap @2xl:whitespace-nowrap">
          <PreviewButton year={year} statement={statement} />
          <Button isSmall aria-haspopup="dialog" onClick={() => send(statement)}>
            {t('one.open')} <span className="sr-only">{statement.name}</span>
          </Button>
        </span>
      ),
    },
  ];
  return (
    <>
      <Table rows={rows} columns={columns} />
      {choosing && <PartnerDialog year={year} statement={choosing} onClose={() => choose(undefined)} />}
      {sending && <SendOneDialog year={year} statement={sending} canEmail={canEmail} onClose={() => send(undefined)} />}
    </>
  );
}
