import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An announcement's details. Omitted means unchanged; null clears. */
export type HeroSlideInput = {
  /** One more line about it. */
  detail?: TranslationInput | null | undefined;
  /** Null goes back to the starter film. */
  ownFilm?: OwnFilmInput | null | undefined;
  /** Omitted, a new one is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** Plays while it has no film of its own. */
  starterFilm?: StarterFilm | null | undefined;
  /** What is announced. A new one needs it. */
  title?: TranslationInput | null | undefined;
};

/** A film of the church's own, with the still that stands in for it. */
export type OwnFilmInput = {
  /** From `filmUpload`. */
  filmId: string | number;
  /** From `imageUpload`. Without it the answer is `POSTER_REQUIRED`. */
  posterId?: string | number | null | undefined;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A film that comes with the site. */
export type StarterFilm =
  | 'byop'
  | 'pumpkins'
  | 'study'
  | 'sunday';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableSlideFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, starterFilm: StarterFilm, title: { en: string, es: string }, detail: { en: string, es: string }, film: { id: string, url: string } | null, poster: { id: string, url: string, srcSet: string } | null };

export type AdminHeroSlidesQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminHeroSlidesQuery = { adminHeroSlides: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, starterFilm: StarterFilm, title: { en: string, es: string }, detail: { en: string, es: string }, film: { id: string, url: string } | null, poster: { id: string, url: string, srcSet: string } | null }> };

export type HeroSlideCreateMutationVariables = Exact<{
  input: HeroSlideInput;
}>;


export type HeroSlideCreateMutation = { heroSlideCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HeroSlideUpdateMutationVariables = Exact<{
  id: string | number;
  input: HeroSlideInput;
  version?: number | null | undefined;
}>;


export type HeroSlideUpdateMutation = { heroSlideUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HeroSlideDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type HeroSlideDeleteMutation = { heroSlideDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HeroSlideMoveMutationVariables = Exact<{
  id: string | number;
  position: number;
}>;


export type HeroSlideMoveMutation = { heroSlideMove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableSlideFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableSlide on AdminHeroSlide {
  id
  version
  status
  publishAt
  isSample
  title {
    en
    es
  }
  detail {
    en
    es
  }
  starterFilm
  film {
    id
    url
  }
  poster {
    id
    url
    srcSet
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
export const AdminHeroSlidesDocument = /*#__PURE__*/ gql`
    query AdminHeroSlides {
  adminHeroSlides {
    ...EditableSlide
  }
}
    ${EditableSlideFragmentDoc}`;

export function useAdminHeroSlidesQuery(options?: Omit<Urql.UseQueryArgs<AdminHeroSlidesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminHeroSlidesQuery, AdminHeroSlidesQueryVariables>({ query: AdminHeroSlidesDocument, ...options });
};
export const HeroSlideCreateDocument = /*#__PURE__*/ gql`
    mutation HeroSlideCreate($input: HeroSlideInput!) {
  heroSlideCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHeroSlideCreateMutation() {
  return Urql.useMutation<HeroSlideCreateMutation, HeroSlideCreateMutationVariables>(HeroSlideCreateDocument);
};
export const HeroSlideUpdateDocument = /*#__PURE__*/ gql`
    mutation HeroSlideUpdate($id: ID!, $input: HeroSlideInput!, $version: Int) {
  heroSlideUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHeroSlideUpdateMutation() {
  return Urql.useMutation<HeroSlideUpdateMutation, HeroSlideUpdateMutationVariables>(HeroSlideUpdateDocument);
};
export const HeroSlideDeleteDocument = /*#__PURE__*/ gql`
    mutation HeroSlideDelete($id: ID!) {
  heroSlideDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHeroSlideDeleteMutation() {
  return Urql.useMutation<HeroSlideDeleteMutation, HeroSlideDeleteMutationVariables>(HeroSlideDeleteDocument);
};
export const HeroSlideMoveDocument = /*#__PURE__*/ gql`
    mutation HeroSlideMove($id: ID!, $position: Int!) {
  heroSlideMove(id: $id, position: $position) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHeroSlideMoveMutation() {
  return Urql.useMutation<HeroSlideMoveMutation, HeroSlideMoveMutationVariables>(HeroSlideMoveDocument);
};