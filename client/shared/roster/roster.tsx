import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSignupConfirmMutation } from '#generated/roster.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useRosterTexts } from './texts.ts';

/** Around a roster that stands on the page rather than in a card. */
export const ROSTER_BOX = 'border-line rounded-2xl border bg-white px-4';

const CONTACT = 'text-soft min-w-0 py-1 underline underline-offset-4';

interface Participant {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  isStaff?: boolean;
  personId?: string | null;
}

interface Props<Row> {
  people: Row[];
  /** Whether the reader may open people's records. */
  linksRecords?: boolean;
  /** Badges beside the name. */
  marks?: (row: Row) => ReactNode;
  details?: (row: Row) => ReactNode;
  actions?: (row: Row) => ReactNode;
}

function Who({
  row,
  linksRecords,
  children,
}: {
  row: Participant;
  linksRecords?: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useRosterTexts();
  const { name, email, phone, personId, isStaff = false } = row;
  const shown = <MemberName name={name || t('erased')} isStaff={isStaff} />;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {linksRecords && personId ? (
          <Link to={`/admin/members/${personId}`} className="link">
            {shown}
          </Link>
        ) : (
          <span className="font-semibold">{shown}</span>
        )}
        {children}
      </p>
      <p className="flex flex-wrap gap-x-4 text-base empty:hidden">
        {phone && (
          <a href={`tel:${phone}`} className={CONTACT} aria-label={t('call', { name, phone: formatPhone(phone) })}>
            {formatPhone(phone)}
          </a>
        )}
        {email && (
          <a href={`mailto:${email}`} className={CONTACT}>
            {email}
          </a>
        )}
      </p>
    </>
  );
}

/** Each row's buttons drop below its words when there is no room beside them. */
export function Roster<Row extends Participant>(props: Props<Row> & { isNumbered?: boolean }): ReactNode {
  const { people, linksRecords, marks, details, actions, isNumbered } = props;
  const List = isNumbered ? 'ol' : 'ul';
  return (
    <List className="divide-line divide-y empty:hidden">
      {people.map((row, index) => (
        <li key={row.id} className="flex break-inside-avoid flex-wrap items-center justify-end gap-x-3 gap-y-1 py-3">
          <div className="flex min-w-0 flex-[1_1_13rem] gap-2 leading-snug">
            {isNumbered && <span className="text-soft flex-none font-semibold">{index + 1}.</span>}
            <div className="min-w-0">
              <Who {...{ row, linksRecords }}>{marks?.(row)}</Who>
              {details?.(row)}
            </div>
          </div>
          <div className="flex max-w-full flex-wrap items-center justify-end gap-2 empty:hidden print:hidden">
            {actions?.(row)}
          </div>
        </li>
      ))}
    </List>
  );
}

interface WaitlistProps<Row> extends Omit<Props<Row>, 'actions'> {
  /** Whether the reader may give a place out of turn and over capacity. */
  mayConfirm?: boolean;
  remove?: (variables: { id: string }) => Promise<MutationAnswer<MutationData>>;
}

export function Waitlist<Row extends Participant>({ mayConfirm, remove, ...roster }: WaitlistProps<Row>): ReactNode {
  const t = useRosterTexts();
  const act = useAction();
  const [, confirm] = useSignupConfirmMutation();
  if (roster.people.length === 0) return null;
  const actions = ({ id, name }: Row): ReactNode => (
    <>
      {mayConfirm && (
        <Button
          isSmall
          aria-label={`${t('waitlist.confirm')}: ${name}`}
          onClick={() => void act(confirm({ id }), t('waitlist.confirmed', { name }))}
        >
          {t('waitlist.confirm')}
        </Button>
      )}
      {remove && (
        <ConfirmButton
          isSmall
          variant="quiet"
          className="text-danger"
          aria-label={`${t('waitlist.remove')}: ${name}`}
          title={t('waitlist.removeTitle', { name })}
          consequence={t('waitlist.removeConsequence')}
          confirmLabel={t('waitlist.remove')}
          onConfirm={() => act(remove({ id }))}
        >
          {t('waitlist.remove')}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <div className="border-line mt-2 border-t pt-4 first:mt-0 first:border-0">
      <p className="font-display text-xl">{t('waitlist.title')}</p>
      <p className="text-soft text-sm print:hidden">{t('waitlist.hint')}</p>
      <Roster isNumbered {...roster} actions={actions} />
    </div>
  );
}
