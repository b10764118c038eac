import type { ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import type { Conflict } from './use-form.ts';

export function ConflictNotice({ conflict }: { conflict: Conflict }): ReactNode {
  const t = useCommonTexts();
  const { isShowingTheirs, showTheirs, keepMine, takeTheirs } = conflict;
  return (
    <Notice role="alert" tabIndex={-1} data-conflict className="border-clay mb-5 scroll-mt-24 border">
      <p className="font-semibold">{t('conflict.title')}</p>
      <p>{t(isShowingTheirs ? 'conflict.viewing' : 'conflict.explanation')}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button isSmall onClick={() => showTheirs(!isShowingTheirs)}>
          {t(isShowingTheirs ? 'conflict.showMine' : 'conflict.showTheirs')}
        </Button>
        <Button isSmall variant="primary" onClick={keepMine}>
          {t('conflict.keepMine')}
        </Button>
        <Button isSmall variant="quiet" onClick={takeTheirs}>
          {t('conflict.takeTheirs')}
        </Button>
      </div>
    </Notice>
  );
}
