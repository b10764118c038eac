import type { GraphQLSchema } from 'graphql';
import { Arg, Extensions } from 'type-graphql';
import { checkSize, type FileKind, type FileUpload } from '#platform/files/upload.ts';
import { Upload } from './scalars.ts';

/** A mutation's `file` argument. One that is past its kind's limits never reaches the resolver. */
export function FileArg(kind: FileKind, options?: { nullable: boolean }): ParameterDecorator {
  function validateFn(value: unknown): void {
    const file = value as FileUpload | null | undefined;
    if (file) checkSize(file, kind);
    if (file?.refusal) throw file.refusal;
  }
  return (resolver, mutation = '', index) => {
    Extensions({ fileKind: kind })(resolver, mutation);
    Arg('file', () => Upload, { ...options, validateFn })(resolver, mutation, index);
  };
}

/** The kind of file that a query takes, if its unparsed text names exactly one. */
export function kindNamedIn(schema: GraphQLSchema, query: string): FileKind | undefined {
  const named = Object.values(schema.getMutationType()?.getFields() ?? {}).filter(
    ({ name, extensions }) => extensions.fileKind && query.includes(name),
  );
  const [kind, another] = new Set(named.map(({ extensions }) => extensions.fileKind as FileKind));
  return another ? undefined : kind;
}
