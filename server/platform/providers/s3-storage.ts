import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  NotFound,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { S3Settings } from '#platform/config.ts';
import type { ByteRange, Storage } from './storage.ts';

function connect({ endpoint, region, accessKeyId, secretAccessKey }: S3Settings): S3Client {
  return new S3Client({
    region,
    endpoint,
    forcePathStyle: Boolean(endpoint),
    // Given outright, so that the SDK never looks for credentials or defaults on the machine or its network.
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    // Many compatible servers do not know Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A listener who has paused holds a connection, and must not keep pictures waiting.
    requestHandler: {
      connectionTimeout: 5_000,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

const ANSWER_MS = 20_000;

const promptly = (): { abortSignal: AbortSignal } => ({ abortSignal: AbortSignal.timeout(ANSWER_MS) });

export function s3Storage(settings: S3Settings, root: string): Storage {
  const client = connect(settings);
  const objectAt = (key: string): { Bucket: string; Key: string } => ({ Bucket: settings.bucket, Key: root + key });

  async function* keysUnder(folder: string): AsyncGenerator<string> {
    for await (const page of paginateListObjectsV2({ client }, { Bucket: settings.bucket, Prefix: root + folder })) {
      for (const { Key = '/' } of page.Contents ?? []) if (!Key.endsWith('/')) yield Key.slice(root.length);
    }
  }

  async function* read(key: string, range?: ByteRange): AsyncGenerator<Buffer> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    yield* (await client.send(new GetObjectCommand({ ...objectAt(key), Range }))).Body as Readable;
  }

  const removeFile = (key: string): Promise<unknown> => client.send(new DeleteObjectCommand(objectAt(key)), promptly());

  return {
    async write(key, content) {
      await new Upload({ client, params: { ...objectAt(key), Body: content }, queueSize: 2 }).done();
    },
    async open(key) {
      try {
        const { ContentLength: size = 0 } = await client.send(new HeadObjectCommand(objectAt(key)), promptly());
        return { size, stream: (range) => Readable.from(read(key, range), { objectMode: false }) };
      } catch (error) {
        if (error instanceof NotFound) return undefined;
        throw error;
      }
    },
    async remove(key) {
      for await (const inside of keysUnder(`${key}/`)) await removeFile(inside);
      await removeFile(key);
    },
    keys: () => keysUnder(''),
  };
}
