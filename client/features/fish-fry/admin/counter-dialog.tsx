import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { useFishFryCounterCloseMutation } from '#generated/admin-fish-fry.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { buttonClass } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useFishFryAdminTexts } from './texts.ts';

export function CounterDialog({ id, path, onClose }: { id: string; path: string; onClose: () => void }): ReactNode {
  const t = useFishFryAdminTexts();
  const act = useAction();
  const [, close] = useFishFryCounterCloseMutation();
  const { href } = new URL(path, useChurch().siteUrl);
  return (
    <Dialog title={t('counter.title')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p>{t('counter.lead')}</p>
        <img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(href, { border: 4 }))}`}
          alt={t('counter.code')}
          className="mx-auto size-52 rounded-xl"
        />
        <input
          readOnly
          className="input text-base"
          aria-label={t('counter.link')}
          value={href}
          onFocus={({ target }) => target.select()}
        />
        <div className="flex flex-wrap justify-between gap-3">
          <ConfirmButton
            variant="quiet"
            className="text-danger"
            title={t('counter.endTitle')}
            consequence={t('counter.endConsequence')}
            confirmLabel={t('counter.end')}
            onConfirm={async () => (await act(close({ id }), t('counter.ended'))) && onClose()}
          >
            {t('counter.end')}
          </ConfirmButton>
          <a href={path} className={buttonClass({ variant: 'primary' })}>
            {t('counter.openHere')}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
