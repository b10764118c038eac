import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { loaderById, type Loader } from '#platform/database/loaders.ts';
import { streamOf, type FileKind } from '#platform/files/upload.ts';
import { documentFormatOf } from '../document-formats.ts';
import { StoredDocument } from '../entities/document.ts';
import { mediaErrors } from '../errors.ts';
import { signedQuery, signedUnlessPublic } from '../signed-urls.ts';
import { decodeUpload, type FileUpload } from '../upload.ts';
import { keepFile, removalWhenUnused, type Removal } from './stored-files.ts';

export const DOCUMENT_FILE: FileKind = { megabytes: 25 };
const CLOSED_LINK_MS = 30 * 60_000;

type Access = Pick<StoredDocument, 'isClosed'>;

export const loadDocument: Loader<StoredDocument | null> = loaderById(StoredDocument);

export const documentKey = ({ id, format }: Pick<StoredDocument, 'id' | 'format'>): string =>
  `documents/${id}/document.${format}`;

export const documentRemoval: Removal = removalWhenUnused('document-remove-if-unused', StoredDocument, 'documents');

/** Call in the transaction that stops using a document. */
export const releaseDocument: Removal['release'] = documentRemoval.release;

/** Unless the document is public, this is the permission itself: give it only to an allowed caller. */
export async function documentPath(ctx: Context, { id, isClosed }: StoredDocument): Promise<string> {
  const signature = isClosed
    ? signedQuery(ctx, id, ctx.now.getTime() + CLOSED_LINK_MS)
    : await signedUnlessPublic(ctx, id);
  return `/media/documents/${id}${signature}`;
}

/** If nothing refers to it a day later, it is removed. */
async function storeDocument(ctx: Context, file: FileUpload, { isClosed }: Access): Promise<StoredDocument> {
  const format = await decodeUpload(ctx, file, ({ bytes }) => documentFormatOf(bytes));
  if (!format) throw mediaErrors.NOT_A_DOCUMENT('file', { name: file.name });
  const stem = file.name
    .replace(/\.[a-z][a-z\d]{1,4}$/i, '')
    .replace(/[\p{C}/\\]/gu, '')
    .normalize('NFC');
  const id = await documentRemoval.newId(ctx);
  const document = { id, name: `${stem.trim() || 'document'}.${format}`, format, size: file.size, isClosed };
  await keepFile(ctx, documentKey(document), streamOf(file));
  return ctx.db.save(StoredDocument, document);
}

/** For an admin mutation, which it audits. */
export async function uploadDocument(ctx: Context, upload: FileUpload, access: Access): Promise<StoredDocument> {
  const document = await storeDocument(ctx, upload, access);
  await audit(ctx, document.name);
  return document;
}
