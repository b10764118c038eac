import { finished } from 'node:stream/promises';
import busboy from 'busboy';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { describeProblem, refusal } from '#platform/errors.ts';
import { decodingErrors } from '#platform/files/errors.ts';
import { callerOf } from '#platform/files/turns.ts';
import { FileUpload, MEGABYTE } from '#platform/files/upload.ts';
import { contextOf } from '#platform/http/responses.ts';

/** Outer bounds on what reaches the disk. Each mutation states its own, lower size by name. */
const FOR_MEMBERS = { atOnce: 10, files: 1, fileSize: 40 * MEGABYTE };
const FOR_STAFF = { atOnce: 100, files: 2, fileSize: 400 * MEGABYTE };

const LONGEST_MAP = 4096;
const Operations = z.looseObject({ variables: z.record(z.string(), z.unknown()).nullish() });
/** Every `Upload` in the schema is an argument by itself, so a path never has to go deeper. */
const FileMap = z.record(z.string(), z.array(z.string().regex(/^variables\.\w+$/)));

const underWay = new Map<string, number>();

interface Form {
  fields: Map<string, string>;
  files: { part: string; upload: Promise<FileUpload> }[];
}

const badRequest = (message: string, status = 400): Error => Object.assign(new Error(message), { status });

function malformed(): never {
  throw badRequest('Send a whole multipart form: `operations`, a `map` from each file to `variables.NAME`, and files.');
}

/** Fills the form as its parts arrive, so that the caller can close its files however this ends. */
async function readForm(request: Request, { fields, files }: Form, limits: typeof FOR_STAFF): Promise<void> {
  let parser: busboy.Busboy;
  try {
    const { headers } = request;
    parser = busboy({ headers, defParamCharset: 'utf8', limits: { ...limits, fields: 2, fieldSize: MEGABYTE } });
  } catch {
    malformed();
  }
  try {
    await new Promise((resolve, reject) => {
      parser.on('field', (name, value, { valueTruncated }) => {
        if (valueTruncated) reject(Object.assign(badRequest('A field is too large.', 413), { limit: MEGABYTE }));
        fields.set(name, value);
      });
      parser.on('file', (part, content, { filename }) => {
        // The form can break before the file is open and its reader is listening.
        content.on('error', () => reject(badRequest('The upload was cut short.')));
        const upload = FileUpload.receive((filename ?? '').slice(0, 200), content);
        files.push({ part, upload });
        upload.catch(reject);
      });
      parser.on('filesLimit', () =>
        reject(badRequest(`Too many files for one request. The limit is ${limits.files}.`, 413)),
      );
      parser.on('error', ({ message }: Error) => reject(badRequest(message))).on('finish', resolve);
      finished(request).catch(() => reject(badRequest('The upload was cut short.')));
      request.pipe(parser);
    });
  } catch (error) {
    request.unpipe(parser).resume();
    parser.destroy(error as Error);
    throw error;
  }
}

function parsed<Value>(shape: z.ZodType<Value>, json = ''): Value {
  try {
    return shape.parse(JSON.parse(json));
  } catch {
    malformed();
  }
}

async function operationOf({ fields, files }: Form): Promise<object> {
  const operation = parsed(Operations, fields.get('operations'));
  const uploads: [string, FileUpload][] = [];
  for (const [name, paths] of Object.entries(parsed(FileMap, fields.get('map')?.slice(0, LONGEST_MAP)))) {
    const upload = (await files.find(({ part }) => part === name)?.upload) ?? malformed();
    for (const path of paths) uploads.push([path.slice('variables.'.length), upload]);
  }
  return { ...operation, variables: { ...operation.variables, ...Object.fromEntries(uploads) } };
}

/** Lets `execute` take a GraphQL multipart request. Its files stay open until it ends, even if the caller has left. */
export function withUploads(execute: RequestHandler): RequestHandler {
  return async (request, response, next) => {
    if (!request.is('multipart/form-data')) return execute(request, response, next);
    const { actor, language } = contextOf(response);
    if (actor.kind === 'guest') return response.status(401).json({ errors: [refusal('UNAUTHENTICATED', language)] });
    const limits = actor.kind === 'member' ? FOR_MEMBERS : FOR_STAFF;
    const caller = callerOf(actor);
    const others = underWay.get(caller) ?? 0;
    if (others >= limits.atOnce) {
      const { problems } = decodingErrors.TOO_MANY_UPLOADS(undefined, { limit: limits.atOnce });
      const errors = problems.map((problem) => ({ message: describeProblem(problem, language), extensions: problem }));
      return response.status(429).json({ errors });
    }
    underWay.set(caller, others + 1);
    const form: Form = { fields: new Map(), files: [] };
    try {
      await readForm(request, form, limits);
      request.body = await operationOf(form);
      // Apollo's guard against forged forms; the bearer token has already ruled those out.
      request.headers['apollo-require-preflight'] = 'true';
      await execute(request, response, next);
    } finally {
      const left = (underWay.get(caller) ?? 1) - 1;
      if (left > 0) underWay.set(caller, left);
      else underWay.delete(caller);
      await Promise.allSettled(form.files.map(async ({ upload }) => (await upload).close()));
    }
  };
}
