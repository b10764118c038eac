import { useReducer, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf, type Publishable, type Publishing } from '#shared/forms/publishing-field.tsx';
import { useForm, type Bound, type FormState } from '#shared/forms/use-form.ts';
import { DeleteButton } from './delete-button.tsx';
import { useItemName, useSavedThen, type Named } from './editing.ts';
import { useAdminTexts } from './texts.ts';
import { UploadCounter } from './use-upload.ts';

export interface EditorProps<Item> {
  /** Undefined for a new one. */
  item?: Item;
  onClose: () => void;
}

/** What a generated mutation hook returns. */
type Mutation<Variables> = readonly [unknown, (variables: Variables) => Promise<MutationAnswer<MutationData>>];

interface Props<Values, Input> extends EditorProps<Named & { version: number }> {
  title: string;
  initial: Values;
  /** Omitted where items are added in another way, as photos are. */
  create?: Mutation<{ input: NoInfer<Input> }>;
  update: Mutation<{ id: string; input: NoInfer<Input>; version?: number }>;
  /** The question names the item, unless it has a title of its own. */
  deletion?: { remove: Mutation<{ id: string }>; consequence: string; title?: string };
  /** Ends the form with the choice of publishing now, later or not yet. */
  isPublishable?: boolean;
  /** For items with a page of their own under this path. A new one opens there, so `create` must select `created { id }`. */
  listPath?: string;
  submitLabel?: (values: Values) => string | undefined;
  children: (form: FormState<Values>) => ReactNode;
}

/** Needed only where the API takes something other than what the form holds. */
type Converting<Values, Input> = { toInput: (values: Values) => Input };

/** The dialog that adds, edits and deletes one item. Each kind of item gives it its fields and mutations. */
export function Editor<Values extends object, Input = never>(
  props: Props<Values, Input> & Converting<Values, Input>,
): ReactNode;
export function Editor<Values extends object>(props: Props<Values, Values>): ReactNode;
export function Editor<Values extends object, Input>(
  props: Props<Values, Input> & Partial<Converting<Values, Input>>,
): ReactNode {
  const { item, onClose, title, create, update, deletion, isPublishable, listPath } = props;
  const { toInput = (values: Values) => values } = props;
  const t = useAdminTexts();
  const [navigate, saved] = [useNavigate(), useSavedThen(onClose)];
  const nameOf = useItemName();
  const { timeZone } = useChurch();
  const [uploads, countUpload] = useReducer((count: number, step: number) => count + step, 0);
  const publishing = isPublishable ? publishingOf(item as Publishable | undefined, timeZone) : undefined;
  const form = useForm<{ publishing?: Publishing }, MutationData>({
    initial: { ...props.initial, ...(publishing && { publishing }) },
    version: item?.version,
    send(values, version) {
      const input = { ...toInput(values as Values), publishing: values.publishing } as Input;
      return item ? update[1]({ id: item.id, input, version }) : (create?.[1]({ input }) ?? Promise.resolve({}));
    },
    onSuccess(payload) {
      const { created } = payload as { created?: { id: string } };
      return listPath && created ? navigate(`${listPath}/${created.id}`) : saved();
    },
  });
  if (!item && !create) return null;
  const deleteButton = item && deletion && (
    <DeleteButton
      title={deletion.title ?? t('deleteNamed', { name: nameOf(item) })}
      consequence={deletion.consequence}
      remove={() => deletion.remove[1]({ id: item.id })}
      onDeleted={listPath ? () => void navigate(listPath) : onClose}
    />
  );
  return (
    <FormDialog
      {...{ title, onClose }}
      isWide
      form={uploads > 0 ? { ...form, isSubmitting: true, isDirty: true } : form}
      submitLabel={props.submitLabel?.(form.values as Values)}
      extraAction={deleteButton}
    >
      <UploadCounter value={countUpload}>{props.children(form as unknown as FormState<Values>)}</UploadCounter>
      {publishing && <PublishingField {...(form.field('publishing') as Bound<Publishing>)} />}
    </FormDialog>
  );
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">{children}</div>;
}
