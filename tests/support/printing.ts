import { expect } from 'vitest';
import { storeImage } from '#modules/media';
import { Person } from '#modules/people';
import { mutation } from './caller.ts';
import { picture } from './pictures.ts';

export const PRINT = mutation('printoutCreate', { input: 'PrintoutInput!' }, 'fileName filePath');
export const PRINT_PREVIEW = `query ($input: PrintoutInput!) {
  printoutPreview(input: $input) { count leftOut { reason count people { name } } } }`;

export function fetchPrintout({ url, token }, filePath) {
  return fetch(url + filePath, { headers: token ? { authorization: `Bearer ${token}` } : {} });
}

export async function printed(caller, input) {
  const response = await fetchPrintout(caller, (await caller.mutate(PRINT, { input })).filePath);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  return Buffer.from(await response.arrayBuffer());
}

export function addRecord(site, name, details = {}) {
  const [firstName, lastName = ''] = name.split(/ (?=\S+$)/);
  return site.ctx().db.save(Person, { firstName, lastName, language: 'en', status: 'member', ...details });
}

export async function addPhoto(site) {
  const bytes = Buffer.from(await (await picture('face.png', { width: 300, height: 400 })).arrayBuffer());
  return (await storeImage(site.ctx(), { name: 'face.png', bytes })).id;
}

export const milestone = (kind, date, details = {}) => ({ kind, date, officiant: null, place: null, ...details });
