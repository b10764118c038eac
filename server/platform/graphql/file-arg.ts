import { Arg } from 'type-graphql';
import { checkSize, type FileKind, type FileUpload } from '#platform/files/upload.ts';
import { Upload } from './scalars.ts';

const kinds = new Map<string, FileKind>();

/** A mutation's `file` argument. One that is past its kind's limits never reaches the resolver. */
export function FileArg(kind: FileKind, options?: { nullable: boolean }): ParameterDecorator {
  function validateFn(value: unknown): void {
    const file = value as FileUpload | null | undefined;
    if (file) checkSize(file, kind);
    if (file?.refusal) throw file.refusal;
  }
  return (resolver, mutation = '', index) => {
    kinds.set(String(mutation), kind);
    Arg('file', () => Upload, { ...options, validateFn })(resolver, mutation, index);
  };
}

/** The kind of file that a query takes, if its words leave no doubt. It has not been parsed yet. */
export function kindNamedIn(query: string): FileKind | undefined {
  const [kind, another] = new Set([...kinds].filter(([name]) => query.includes(name)).map(([, each]) => each));
  return another ? undefined : kind;
}
