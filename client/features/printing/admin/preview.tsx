import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrintoutPreviewQuery, type PrintoutInput, type PrintoutPreviewQuery } from '#generated/printing.ts';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { formatCount } from '#shared/format.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { LABELS_ON_A_SHEET } from './choices.ts';
import { usePrintingTexts } from './texts.ts';

function LeftOut({ reason, count, people }: PrintoutPreviewQuery['printoutPreview']['leftOut'][number]): ReactNode {
  const t = usePrintingTexts();
  return (
    <details>
      <summary className="min-h-11 cursor-pointer py-2.5 leading-snug">
        {t(`leftOut.${reason}`)} ({formatCount(count)})
      </summary>
      <ul className="max-h-72 overflow-y-auto pl-4">
        {people.map(({ id, name }) => (
          <li key={id}>
            <Link className="link tap" to={`/admin/members/${id}`}>
              {name}
            </Link>
          </li>
        ))}
        {count > people.length && (
          <li className="text-soft py-2">{t('leftOut.more', { total: formatCount(count - people.length) })}</li>
        )}
      </ul>
    </details>
  );
}

/** How much will print, and who will not, as the choices change. */
export function Preview({ input: latest }: { input: PrintoutInput }): ReactNode {
  const t = usePrintingTexts();
  const messageOf = useErrorMessage();
  const settled = useSettled(JSON.stringify(latest));
  const input = useMemo(() => JSON.parse(settled) as PrintoutInput, [settled]);
  const [{ data, error, fetching }] = usePrintoutPreviewQuery({ variables: { input } });
  if (error && !fetching) return <Notice role="status">{messageOf(error)}</Notice>;
  if (!data) return <Skeleton count={1} shape="h-16" />;
  const { count, leftOut } = data.printoutPreview;
  const { kind, firstLabel } = input;
  const sheets = Math.ceil((count + (firstLabel ?? 1) - 1) / LABELS_ON_A_SHEET);
  return (
    <div aria-busy={fetching} className="bg-sand/60 rounded-xl px-4 py-3 text-base">
      <p role="status" className="font-semibold">
        {count === 0 ? t(`${kind}.none`) : t(`${kind}.count`, { count, total: formatCount(count) })}
        {kind === 'labels' && count > 0 && ` ${t('labels.sheets', { count: sheets })}`}
      </p>
      {leftOut.length > 0 && <p className="text-soft mt-2">{t('leftOut.title')}</p>}
      {leftOut.map((group) => (
        <LeftOut key={group.reason} {...group} />
      ))}
    </div>
  );
}
