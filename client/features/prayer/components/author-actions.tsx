import { MessageSquarePlus, Pencil, Sparkles, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  usePrayerMarkAnsweredMutation,
  usePrayerUpdatePostMutation,
  usePrayerWithdrawMutation,
} from '#generated/prayer-writing.ts';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { readersOf } from '../readers.ts';
import { usePrayerTexts } from '../texts.ts';
import RequestDialog from './request-dialog.tsx';

type News = 'answer' | 'update';

function NewsDialog({
  prayer,
  news,
  onClose,
}: {
  prayer: PrayerDetailFragment;
  news: News;
  onClose: () => void;
}): ReactNode {
  const t = usePrayerTexts();
  const [, post] = usePrayerUpdatePostMutation();
  const [, mark] = usePrayerMarkAnsweredMutation();
  const { id, audience } = prayer;
  const form = useForm({
    initial: { body: '' },
    send: ({ body }): Promise<MutationAnswer<MutationData>> =>
      news === 'answer' ? mark({ id, isAnswered: true, body }) : post({ id, body }),
    onSuccess() {
      showToast({ title: t(`${news}Form.done`) });
      onClose();
    },
  });
  return (
    <FormDialog title={t(`${news}Form.title`)} submitLabel={t(`${news}Form.send`)} {...{ form, onClose }}>
      <TextAreaField
        data-first-focus
        isOptional={news === 'answer'}
        label={t(`${news}Form.body`)}
        hint={audience === 'everyone' || audience === 'members' ? t('updateIsReviewed') : undefined}
        {...form.field('body')}
      />
    </FormDialog>
  );
}

export default function AuthorActions({ prayer }: { prayer: PrayerDetailFragment }): ReactNode {
  const t = usePrayerTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, mark] = usePrayerMarkAnsweredMutation();
  const [, withdraw] = usePrayerWithdrawMutation();
  const [open, setOpen] = useState<News | 'edit'>();
  const { id, answeredOn, review, reviewNote } = prayer;
  const onClose = (): void => setOpen(undefined);
  async function remove(): Promise<void> {
    if (await act(withdraw({ id }), t('withdraw.done'))) await navigate('/prayer?view=mine', { replace: true });
  }
  return (
    <Card
      title={t('yourRequest')}
      description={review === 'waiting' ? t(prayer.isShown ? 'widening' : `form.next.${readersOf(prayer)}`) : undefined}
    >
      {review === 'declined' && (
        <Notice className="mb-4">
          {reviewNote && <p className="font-semibold whitespace-pre-wrap">{reviewNote}</p>}
          <p>{t('declinedHint')}</p>
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-2">
        {answeredOn ? (
          <Button isSmall onClick={() => void act(mark({ id, isAnswered: false }))}>
            {t('stillPraying')}
          </Button>
        ) : (
          <Button isSmall variant="primary" onClick={() => setOpen('answer')}>
            <Sparkles className="size-5" /> {t('answerForm.title')}
          </Button>
        )}
        <Button isSmall onClick={() => setOpen('update')}>
          <MessageSquarePlus className="size-5" /> {t('updateForm.title')}
        </Button>
        <Button isSmall onClick={() => setOpen('edit')}>
          <Pencil className="size-5" /> {common('edit')}
        </Button>
        <ConfirmButton
          isSmall
          variant="quiet"
          title={t('withdraw.title')}
          consequence={t('withdraw.consequence')}
          confirmLabel={t('withdraw.action')}
          onConfirm={remove}
        >
          <Trash2 className="size-5" /> {t('withdraw.action')}
        </ConfirmButton>
      </div>
      {open === 'edit' ? (
        <RequestDialog {...{ prayer, onClose }} />
      ) : (
        open && <NewsDialog news={open} {...{ prayer, onClose }} />
      )}
    </Card>
  );
}
