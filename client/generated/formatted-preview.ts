import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type FormattedPreviewQueryVariables = Exact<{
  text: string;
}>;


export type FormattedPreviewQuery = { formattedPreview: string };


export const FormattedPreviewDocument = /*#__PURE__*/ gql`
    query FormattedPreview($text: String!) {
  formattedPreview(text: $text)
}
    `;

export function useFormattedPreviewQuery(options: Omit<Urql.UseQueryArgs<FormattedPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<FormattedPreviewQuery, FormattedPreviewQueryVariables>({ query: FormattedPreviewDocument, ...options });
};