import { use, useReducer, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { PublishingField, publishingOf, type Publishable, type Publishing } from '#shared/forms/publishing-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm, type Bound, type FormState, type FormStatus } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { DeleteButton } from './delete-button.tsx';
import { useItemName, useSavedThen, type Named } from './editing.ts';
import { useAdminTexts } from './texts.ts';
import { UploadCounter } from './use-upload.ts';

export interface EditorProps<Item> {
  /** Undefined for a new one. */
  item?: Item;
  onClose: () => void;
}

type Answer = Promise<MutationAnswer<MutationData>>;

/** What a generated mutation hook returns. */
type Mutation<Variables> = readonly [unknown, (variables: Variables) => Answer];

type WithPublishing<Values> = Values & { publishing?: Publishing };

interface Options<Values, Input> {
  /** Undefined for a new one. Settings have no id, and a row that keeps no version has no conflicts. */
  item?: Partial<Named> & { version?: number };
  initial: Values;
  create?: Mutation<{ input: NoInfer<Input> }>;
  update?: Mutation<{ id: string; input: NoInfer<Input>; version?: number }>;
  /** Needed only where the API takes something other than what the form holds. */
  toInput?: (values: Values) => Input;
  /** In place of those three, for mutations that take more than an `input`. */
  save?: (values: WithPublishing<Values>, version: number | undefined) => Answer;
  /** The question names the item, unless it has a title of its own. */
  deletion?: { remove: Mutation<{ id: string }>; consequence: string; title?: string };
  /** Ends the form with the choice of publishing now, later or not yet. */
  isPublishable?: boolean;
  /** For items with a page of their own under this path. A new one opens there, so its mutation selects `created { id }`. */
  listPath?: string;
  /** In place of saying "Saved" and closing. */
  onSaved?: (createdId: string | undefined, values: WithPublishing<Values>) => unknown;
  submitLabel?: string | ((values: Values) => string | undefined);
  /** Stands where Delete would. */
  extraAction?: ReactNode;
  children: (form: FormState<Values>) => ReactNode;
}

interface Parts {
  form: FormStatus;
  submitLabel?: string;
  extraAction: ReactNode;
  children: ReactNode;
}

function useEditor<Values extends object, Input>(options: Options<Values, Input>, onClose = (): void => {}): Parts {
  const { item, create, update, deletion, listPath, onSaved, submitLabel } = options;
  const { toInput = (values: Values) => values, save = send } = options;
  const t = useAdminTexts();
  const [navigate, saved] = [useNavigate(), useSavedThen(onClose)];
  const nameOf = useItemName();
  const { timeZone } = useChurch();
  const [uploads, countUpload] = useReducer((count: number, step: number) => count + step, 0);
  const publishing = options.isPublishable ? publishingOf(item as Publishable | undefined, timeZone) : undefined;
  const key = { id: item?.id } as Named;

  function send(values: WithPublishing<Values>, version: number | undefined): Answer {
    const input = { ...toInput(values), publishing: values.publishing } as Input;
    return (item ? update?.[1]({ ...key, input, version }) : create?.[1]({ input })) ?? Promise.resolve({});
  }

  const form = useForm<WithPublishing<Values>, MutationData>({
    initial: { ...options.initial, ...(publishing && { publishing }) },
    version: item?.version,
    send: save,
    onSuccess(payload, values) {
      const { created } = payload as { created?: { id: string } };
      if (onSaved) return onSaved(created?.id, values);
      if (!listPath || !created) return saved();
      onClose();
      return navigate(`${listPath}/${created.id}`);
    },
  });

  function leaveFor(path: string): void {
    // At once, so that leaving is not stopped for edits to what is gone.
    flushSync(() => form.reset(form.values));
    void navigate(path);
  }

  const deleteButton = item && deletion && (
    <DeleteButton
      title={deletion.title ?? t('deleteNamed', { name: nameOf({ ...item, ...key }) })}
      consequence={deletion.consequence}
      remove={() => deletion.remove[1](key)}
      onDeleted={listPath ? () => leaveFor(listPath) : onClose}
    />
  );
  return {
    // Saving in mid-upload would leave the file out.
    form: uploads > 0 ? { ...form, isSubmitting: true, isDirty: true } : form,
    submitLabel: typeof submitLabel === 'function' ? submitLabel(form.values) : submitLabel,
    extraAction: deleteButton ?? options.extraAction,
    children: (
      <>
        <UploadCounter value={countUpload}>{options.children(form)}</UploadCounter>
        {publishing && <PublishingField {...(form.field('publishing') as unknown as Bound<Publishing>)} />}
      </>
    ),
  };
}

/** Two signatures, so that the mutations are checked against what `toInput` returns, or else against the form. */
interface Frame<Props> {
  <Values extends object, Input = never>(props: Options<Values, Input> & Props & { toInput: unknown }): ReactNode;
  <Values extends object>(props: Options<Values, Values> & Props): ReactNode;
}

type DialogProps = { title: string; isNarrow?: boolean; onClose: () => void };

/** The dialog that adds, edits and deletes one item. Each kind of item gives it its fields and mutations. */
export const Editor: Frame<DialogProps> = <Values extends object, Input>(
  props: Options<Values, Input> & DialogProps,
): ReactNode => {
  const { item, isNarrow, onClose } = props;
  const parts = useEditor(props, onClose);
  const t = useAdminTexts();
  const nameOf = useItemName();
  // The given title often says "Edit".
  const title = use(ReadOnly) ? t('viewOnly', { name: nameOf({ id: '', ...item }) || props.title }) : props.title;
  // Photos are added in another way, so `?edit=new` opens nothing there.
  if (!props.item && !props.create && !props.save) return null;
  return <FormDialog {...{ title, onClose, ...parts }} isWide={!isNarrow} />;
};

/** The same editor as the body of a page. */
export const PageEditor: Frame<unknown> = <Values extends object, Input>(props: Options<Values, Input>): ReactNode => {
  const common = useCommonTexts();
  const { form, submitLabel, extraAction, children } = useEditor(props);
  return (
    <Form form={form}>
      {children}
      <div className="save-bar" hidden={use(ReadOnly)}>
        {extraAction && <div className="mr-auto">{extraAction}</div>}
        <SubmitButton form={form}>{submitLabel ?? common('save')}</SubmitButton>
      </div>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
};

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">{children}</div>;
}
