import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Who sees a custom field, and knows that it exists. */
export type CustomFieldAudience =
  /** Only holders of admin:*. */
  | 'administrators'
  /** Those of them with admin:giving. */
  | 'giving'
  /** Those of them with admin:medical. */
  | 'medical'
  /** Staff with admin:people. */
  | 'office'
  /** Those of them with admin:pastoral. */
  | 'pastoral'
  /** Those of them with admin:screening. */
  | 'screening'
  /** Staff with admin:people, and the person, who may change it. */
  | 'self';

/** One answer of a field of type `choice`. */
export type CustomFieldChoiceInput = {
  /** Omitted for a new one. */
  id?: string | number | null | undefined;
  /** One language is enough. */
  label: TranslationInput;
};

/** A custom field. Omitted means unchanged; a new one needs a name and a type. */
export type CustomFieldInput = {
  /** At first `office`. The caller must be in it. */
  audience?: CustomFieldAudience | null | undefined;
  /** Replaces all. One that is in use must stay. */
  choices?: Array<CustomFieldChoiceInput> | null | undefined;
  /** One language is enough. */
  name?: TranslationInput | null | undefined;
  /** Fixed once anyone has a value. */
  type?: CustomFieldType | null | undefined;
};

/** What a custom field holds. */
export type CustomFieldType =
  | 'choice'
  | 'date'
  | 'number'
  | 'text'
  | 'yesNo';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type CustomFieldRowFragment = { id: string, version: number, type: CustomFieldType, audience: CustomFieldAudience, name: { en: string, es: string }, choices: Array<{ id: string, label: { en: string, es: string } }> };

export type CustomFieldsQueryVariables = Exact<{ [key: string]: never; }>;


export type CustomFieldsQuery = { customFields: Array<{ id: string, version: number, type: CustomFieldType, audience: CustomFieldAudience, name: { en: string, es: string }, choices: Array<{ id: string, label: { en: string, es: string } }> }> };

export type CustomFieldUsesQueryVariables = Exact<{ [key: string]: never; }>;


export type CustomFieldUsesQuery = { customFields: Array<{ filledCount: number, id: string, version: number, type: CustomFieldType, audience: CustomFieldAudience, name: { en: string, es: string }, choices: Array<{ id: string, label: { en: string, es: string } }> }> };

export type CustomFieldCreateMutationVariables = Exact<{
  input: CustomFieldInput;
}>;


export type CustomFieldCreateMutation = { customFieldCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CustomFieldUpdateMutationVariables = Exact<{
  id: string | number;
  input: CustomFieldInput;
  version?: number | null | undefined;
}>;


export type CustomFieldUpdateMutation = { customFieldUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CustomFieldDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type CustomFieldDeleteMutation = { customFieldDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const CustomFieldRowFragmentDoc = /*#__PURE__*/ gql`
    fragment CustomFieldRow on CustomField {
  id
  version
  name {
    en
    es
  }
  type
  audience
  choices {
    id
    label {
      en
      es
    }
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const CustomFieldsDocument = /*#__PURE__*/ gql`
    query CustomFields {
  customFields {
    ...CustomFieldRow
  }
}
    ${CustomFieldRowFragmentDoc}`;

export function useCustomFieldsQuery(options?: Omit<Urql.UseQueryArgs<CustomFieldsQueryVariables>, 'query'>) {
  return Urql.useQuery<CustomFieldsQuery, CustomFieldsQueryVariables>({ query: CustomFieldsDocument, ...options });
};
export const CustomFieldUsesDocument = /*#__PURE__*/ gql`
    query CustomFieldUses {
  customFields {
    ...CustomFieldRow
    filledCount
  }
}
    ${CustomFieldRowFragmentDoc}`;

export function useCustomFieldUsesQuery(options?: Omit<Urql.UseQueryArgs<CustomFieldUsesQueryVariables>, 'query'>) {
  return Urql.useQuery<CustomFieldUsesQuery, CustomFieldUsesQueryVariables>({ query: CustomFieldUsesDocument, ...options });
};
export const CustomFieldCreateDocument = /*#__PURE__*/ gql`
    mutation CustomFieldCreate($input: CustomFieldInput!) {
  customFieldCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCustomFieldCreateMutation() {
  return Urql.useMutation<CustomFieldCreateMutation, CustomFieldCreateMutationVariables>(CustomFieldCreateDocument);
};
export const CustomFieldUpdateDocument = /*#__PURE__*/ gql`
    mutation CustomFieldUpdate($id: ID!, $input: CustomFieldInput!, $version: Int) {
  customFieldUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCustomFieldUpdateMutation() {
  return Urql.useMutation<CustomFieldUpdateMutation, CustomFieldUpdateMutationVariables>(CustomFieldUpdateDocument);
};
export const CustomFieldDeleteDocument = /*#__PURE__*/ gql`
    mutation CustomFieldDelete($id: ID!) {
  customFieldDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCustomFieldDeleteMutation() {
  return Urql.useMutation<CustomFieldDeleteMutation, CustomFieldDeleteMutationVariables>(CustomFieldDeleteDocument);
};