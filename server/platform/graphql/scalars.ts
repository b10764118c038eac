import { GraphQLError, GraphQLScalarType } from 'graphql';
import { DateTimeISOResolver } from 'graphql-scalars';
import { FileUpload } from '#platform/files/upload.ts';

function asFile(value: unknown): FileUpload {
  if (value instanceof FileUpload) return value;
  throw new GraphQLError('An Upload is a file of a multipart request.');
}

export const Upload = new GraphQLScalarType({
  name: 'Upload',
  description: 'A file, sent as a part of a GraphQL multipart request.',
  parseValue: asFile,
});

export const DateTime = new GraphQLScalarType({
  ...DateTimeISOResolver.toConfig(),
  name: 'DateTime',
  description: 'An instant in RFC 3339 form, such as `2027-03-28T18:00:00Z`.',
});

function asCents(value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw new GraphQLError('Cents is a whole number, such as 2050 for $20.50.');
}

/** Not Int, whose 32 bits end at $21 million. */
export const Cents = new GraphQLScalarType({
  name: 'Cents',
  description: 'An amount of US dollars as a whole number of cents: `2050` is $20.50.',
  serialize: asCents,
  parseValue: asCents,
});

function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new GraphQLError('A Day is a string such as "2027-03-28".');
}

/** Actions check the day with the `day` validator, so that a wrong one is a translated user error. */
export const Day = new GraphQLScalarType({
  name: 'Day',
  description: 'A calendar day with no time or zone, such as `2027-03-28`.',
  serialize: asText,
  parseValue: asText,
});
