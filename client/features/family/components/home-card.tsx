import type { ReactNode } from 'react';
import { useAddressCorrectMutation, type ShownFamilyFragment } from '#generated/family.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Card } from '#shared/ui/card.tsx';
import { DialogButton } from '#shared/ui/dialog-button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useFamilyTexts } from '../texts.ts';
import type { Closable, FamilyProps } from './family-props.ts';

type Home = NonNullable<ShownFamilyFragment['home']>;

function useNames(): (names: string[]) => string {
  const { language } = useLanguage();
  return (names) => new Intl.ListFormat(language).format(names);
}

function AddressDialog({
  home,
  helped,
  title,
  onClose,
}: Pick<FamilyProps, 'helped'> & Closable & { home: Home; title: string }): ReactNode {
  const t = useFamilyTexts();
  const list = useNames();
  const [, correct] = useAddressCorrectMutation();
  const form = useForm({
    version: home.version,
    initial: {
      who: 'everyone',
      street: home.street ?? '',
      city: home.city ?? '',
      region: home.region ?? '',
      postalCode: home.postalCode ?? '',
    },
    send: ({ who, ...input }, version) =>
      correct({ input, version, movesAlone: who === 'alone', forPersonId: helped?.personId }),
    onSuccess(): void {
      if (form.isDirty) showToast({ title: t('saved') });
      onClose();
    },
  });
  const everyone = t('address.changesFor', { names: list([helped?.name ?? t('address.you'), ...home.housemates]) });
  return (
    <FormDialog {...{ title, form, onClose }}>
      {home.canMoveAlone ? (
        <RadioCards
          {...form.field('who')}
          label={t('address.whose')}
          choices={[
            { value: 'everyone', label: t('address.everyone'), hint: everyone },
            {
              value: 'alone',
              label: helped ? t('address.only', { name: helped.name }) : t('address.onlyMe'),
              hint: t('address.othersStay', { names: list(home.housemates) }),
            },
          ]}
        />
      ) : (
        home.housemates.length > 0 && <Notice>{everyone}</Notice>
      )}
      <TextField
        {...form.field('street')}
        label={t('address.street')}
        autoComplete={helped ? 'off' : 'street-address'}
      />
      <TextField {...form.field('city')} label={t('address.city')} autoComplete={helped ? 'off' : 'address-level2'} />
      <div className={FIELD_PAIR}>
        <TextField
          {...form.field('region')}
          label={t('address.region')}
          autoComplete={helped ? 'off' : 'address-level1'}
        />
        <TextField
          {...form.field('postalCode')}
          label={t('address.postalCode')}
          inputMode="numeric"
          autoComplete={helped ? 'off' : 'postal-code'}
        />
      </div>
      <p className="text-soft text-base">{t('treasurerChecks')}</p>
    </FormDialog>
  );
}

export function HomeCard({ family: { home }, helped }: FamilyProps): ReactNode {
  const t = useFamilyTexts();
  const list = useNames();
  const title = helped ? t('address.titleFor', { name: helped.name }) : t('address.title');
  if (!home) {
    return (
      <Card title={title}>
        <Notice>{t(helped ? 'closedForRelative' : 'closed')}</Notice>
      </Card>
    );
  }
  const { street, city, region, postalCode, housemates } = home;
  const town = [city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
  const lines = [street, town].filter(Boolean).join('\n');
  return (
    <Card title={title}>
      <p className={lines ? 'font-semibold whitespace-pre-line' : 'text-soft'}>{lines || t('address.none')}</p>
      {lines && housemates.length > 0 && (
        <p className="text-soft mt-1 text-base">{t('address.alsoOf', { names: list(housemates) })}</p>
      )}
      <DialogButton className="mt-5" dialog={(onClose) => <AddressDialog {...{ home, helped, title, onClose }} />}>
        {t(lines ? 'address.change' : 'address.add')}
      </DialogButton>
    </Card>
  );
}
