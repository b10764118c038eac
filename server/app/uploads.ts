import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import busboy from 'busboy';
import { z } from 'zod';
import { changesNothing } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { decodingErrors } from '#platform/files/errors.ts';
import { callerOf } from '#platform/files/turns.ts';
import { FileUpload, MEGABYTE, type FileKind } from '#platform/files/upload.ts';
import { kindNamedIn } from '#platform/graphql/file-arg.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { badRequest, errorsOf, sendErrors, tooLarge } from './present-error.ts';
import { siteSchema } from './schema.ts';

/** Outer bounds on what reaches the disk. Each mutation states its own, lower size by name. */
const FOR_MEMBERS = { atOnce: 10, files: 1, fileSize: 40 * MEGABYTE };
const FOR_STAFF = { atOnce: 100, files: 2, fileSize: 400 * MEGABYTE };
const ANY_FILE: FileKind = { megabytes: Infinity };

const LONGEST_MAP = 4096;
const LONGEST_HEAD = 128 * 1024;
const HANG_UP_MS = 1000;
const Operations = z.looseObject({ variables: z.record(z.string(), z.unknown()).nullish() });
/** Every `Upload` in the schema is an argument by itself, so a path never has to go deeper. */
const FileMap = z.record(z.string(), z.array(z.string().regex(/^variables\.\w+$/)));

const underWay = new Map<string, number>();

interface Form {
  fields: Map<string, string>;
  files: { part: string; upload: Promise<FileUpload> }[];
}

const MALFORMED: Bilingual = {
  en: 'Send a whole multipart form: `operations`, a `map` from each file to `variables.NAME`, and files.',
  es: 'Envíe un formulario multipart completo: `operations`, un `map` de cada archivo a `variables.NOMBRE`, y los archivos.',
};
const CUT_SHORT: Bilingual = { en: 'The upload was cut short.', es: 'El envío del archivo se interrumpió.' };
const tooManyFiles = (limit: number): Bilingual => ({
  en: `Too many files for one request. The limit is ${limit}.`,
  es: `Demasiados archivos para una solicitud. El límite es de ${limit}.`,
});

function malformed(): never {
  throw badRequest(MALFORMED);
}

function parsed<Value>(shape: z.ZodType<Value>, json = ''): Value {
  try {
    return shape.parse(JSON.parse(json));
  } catch {
    malformed();
  }
}

const mapOf = (fields: Form['fields']): z.infer<typeof FileMap> =>
  parsed(FileMap, fields.get('map')?.slice(0, LONGEST_MAP));

/** Known only for a form with a single file that comes after the query. */
function kindOf({ fields }: Form): FileKind {
  try {
    const [{ query }, map] = [parsed(Operations, fields.get('operations')), mapOf(fields)];
    return (Object.keys(map).length === 1 && kindNamedIn(siteSchema(), String(query))) || ANY_FILE;
  } catch {
    return ANY_FILE;
  }
}

/** What Content-Length leaves for the file that begins in `head`, the start of the body. */
function declaredSize({ headers }: IncomingMessage, head: Buffer): number {
  const delimiter = `\r\n--${/boundary="?([^";]+)/i.exec(headers['content-type'] ?? '')?.[1]}`;
  const start = head.indexOf('\r\n\r\n', head.lastIndexOf(delimiter)) + 4;
  return Number(headers['content-length'] ?? 0) - start - `${delimiter}--\r\n`.length;
}

/**
 * Most programs hang up on an early answer, and then the rest costs nothing. A browser reads no answer until it has
 * sent everything, so what still comes after a while is discarded.
 */
export function leaveUnread(request: IncomingMessage): void {
  if (request.readableEnded) return;
  // Node would itself discard a body that nobody has begun to read.
  request.pause().read(0);
  setTimeout(() => request.resume(), HANG_UP_MS).unref();
}

/** Fills the form as its parts arrive, so that the caller can close its files however this ends. A refused file ends it. */
async function readForm(request: IncomingMessage, form: Form, limits: typeof FOR_STAFF): Promise<void> {
  const { fields, files } = form;
  let parser: busboy.Busboy;
  try {
    const { headers } = request;
    parser = busboy({ headers, defParamCharset: 'utf8', limits: { ...limits, fields: 2, fieldSize: MEGABYTE } });
  } catch {
    malformed();
  }
  try {
    await new Promise((resolve, reject) => {
      const head: Buffer[] = [];
      let received = 0;
      request.on('data', (chunk: Buffer) => (received += chunk.length) <= LONGEST_HEAD && head.push(chunk));
      parser.on('field', (name, value, { valueTruncated }) => {
        if (valueTruncated) reject(tooLarge(MEGABYTE));
        fields.set(name, value);
      });
      parser.on('file', (part, content, { filename }) => {
        // The form can break before the file is open and its reader is listening.
        content.on('error', () => reject(badRequest(CUT_SHORT)));
        const size = received <= LONGEST_HEAD ? declaredSize(request, Buffer.concat(head)) : 0;
        const chunks = content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
        const upload = FileUpload.receive({ name: (filename ?? '').slice(0, 200), size }, chunks, kindOf(form));
        files.push({ part, upload });
        upload.then((file) => file.refusal && resolve(undefined), reject);
      });
      parser.on('filesLimit', () => reject(badRequest(tooManyFiles(limits.files), 413)));
      parser.on('error', () => reject(badRequest(MALFORMED))).on('finish', resolve);
      finished(request).catch(() => reject(badRequest(CUT_SHORT)));
      request.pipe(parser);
    });
  } finally {
    leaveUnread(request.unpipe(parser));
    parser.destroy();
  }
}

async function operationOf({ fields, files }: Form): Promise<object> {
  const operation = parsed(Operations, fields.get('operations'));
  const uploads: [string, FileUpload][] = [];
  for (const [name, paths] of Object.entries(mapOf(fields))) {
    const upload = (await files.find(({ part }) => part === name)?.upload) ?? malformed();
    for (const path of paths) uploads.push([path.slice('variables.'.length), upload]);
  }
  return { ...operation, variables: { ...operation.variables, ...Object.fromEntries(uploads) } };
}

/** Lets `execute` take a GraphQL multipart request. Its files stay open until it ends, even if the caller has left. */
export async function withUploads(
  { actor, language }: Context,
  response: ServerResponse,
  execute: (body: object) => Promise<void>,
): Promise<void> {
  const { req: request } = response;
  if (actor.kind === 'guest') {
    leaveUnread(request);
    return sendErrors(response, 401, [refusal('UNAUTHENTICATED', language)]);
  }
  if (changesNothing(actor)) {
    leaveUnread(request);
    return sendErrors(response, 403, [refusal('FORBIDDEN', language)]);
  }
  const limits = actor.kind === 'member' ? FOR_MEMBERS : FOR_STAFF;
  const caller = callerOf(actor);
  const others = underWay.get(caller) ?? 0;
  if (others >= limits.atOnce) {
    const tooMany = decodingErrors.TOO_MANY_UPLOADS(undefined, { limit: limits.atOnce });
    leaveUnread(request);
    return sendErrors(response, 429, errorsOf(tooMany, language));
  }
  underWay.set(caller, others + 1);
  const form: Form = { fields: new Map(), files: [] };
  try {
    await readForm(request, form, limits);
    // Apollo's guard against forged forms; the bearer token has already ruled those out.
    request.headers['apollo-require-preflight'] = 'true';
    await execute(await operationOf(form));
  } finally {
    const left = (underWay.get(caller) ?? 1) - 1;
    if (left > 0) underWay.set(caller, left);
    else underWay.delete(caller);
    await Promise.allSettled(form.files.map(async ({ upload }) => (await upload).close()));
  }
}
