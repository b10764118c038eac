import { readFileSync } from 'node:fs';
import { mutation } from './caller.ts';

const edit = (name, input, selection) => mutation(name, { id: 'ID!', input, version: 'Int' }, selection);

function mutationsOf(name, type) {
  const selection = `${name} { id version status publishAt }`;
  return {
    create: mutation(`${name}Create`, { input: `${type}Input!` }, selection),
    update: edit(`${name}Update`, `${type}Input!`, selection),
    move: mutation(`${name}Move`, { id: 'ID!', position: 'Int!' }),
    remove: mutation(`${name}Delete`, { id: 'ID!' }),
  };
}

export const LEADER = mutationsOf('leader', 'Leader');
export const SLIDE = mutationsOf('heroSlide', 'HeroSlide');
export const BANNER = mutationsOf('banner', 'Banner');
export const PHOTO = {
  create: mutation('photoUpload', { file: 'Upload!', input: 'PhotoInput' }, 'photo { id version status publishAt }'),
  update: edit('photoUpdate', 'PhotoInput!', 'photo { id version status publishAt }'),
};
export const UPDATE_TEXT = mutation(
  'pageTextUpdate',
  { key: 'String!', input: 'PageTextInput!', version: 'Int' },
  'pageText { version publishAt live { en es } draft { en es } }',
);
export const UPLOAD_IMAGE = mutation('imageUpload', { file: 'Upload!' }, 'image { id url }');
export const UPLOAD_FILM = mutation('filmUpload', { file: 'Upload!' }, 'film { id url }');
export const UPDATE_CHURCH = mutation('churchUpdate', { input: 'ChurchInput!' });

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`);

/** An integrator with these scopes, whose token outlasts any move of the clock. */
export async function integrator(site, ...scopes) {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await (await site.as('admin')).mutate(create, { input: { name: 'Test', scopes } });
  return site.guest().with({ token });
}
