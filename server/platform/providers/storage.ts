import type { Readable } from 'node:stream';

/** `end` is inclusive. */
export interface ByteRange {
  start: number;
  end: number;
}

interface StoredFile {
  size: number;
  /** Nothing is open until the stream is read, so one that is dropped unread leaks nothing. */
  stream: (range?: ByteRange) => Readable;
}

/** Keys are paths that the program makes, never a name that a user typed. */
export interface Storage {
  /** The file appears whole or not at all. */
  write: (key: string, content: Buffer | Readable) => Promise<void>;
  open: (key: string) => Promise<StoredFile | undefined>;
  /** A file, or a folder with all that is in it. */
  remove: (key: string) => Promise<void>;
  /** Every file's key, in no order. */
  keys: () => AsyncIterable<string>;
}
