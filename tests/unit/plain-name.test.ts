import { expect, test } from 'vitest';
import { claimsOffice, plainName } from '#server/modules/identity/plain-name.ts';
import { chatName } from '#server/modules/live/chat-name.ts';

test.each([
  ['Pastor David (Staff)', 'David'],
  ['David [STAFF]', 'David'],
  ['David (Church team)', 'David'],
  ['David (Equipo de la iglesia)', 'David'],
  ['David - Staff', 'David'],
  ['David Lee, Senior Pastor', 'David Lee'],
  ['David Senior Pastor', 'David'],
  ['Rev. Dr. David Lee', 'David Lee'],
  ['La Pastora Ana', 'Ana'],
  ['PastorDavid', 'David'],
  ['David S.T.A.F.F.', 'David'],
  ['David sTaFf', 'David'],
  ['David (Ѕtаff)', 'David'],
  ['David ꜱᴛᴀꜰꜰ', 'David'],
  ['David （𝐒𝐭𝐚𝐟𝐟）', 'David'],
  ['P4st0r David', 'David'],
  ['David St\u200baff', 'David'],
  ['David ✓ ✅ ☑️ 🛡️ √', 'David'],
  ['David \u202effatS', 'David ffatS'],
  ['Staff', ''],
  ['\u3164', ''],
])('%j is shown as %j', (typed, shown) => {
  expect(plainName(typed)).toBe(shown);
});

test.each([
  'Ana Pastor García',
  'Rosa de la Peña',
  'María (Mari) López',
  "Sinéad O'Brien-McStafford",
  'John Bishop, Jr.',
  'J. R. R. Tolkien',
  'Charlotte Church',
  'Nguyễn Thị Ánh',
  'Ольга Иванова',
  'Արամ Սարգսյան',
  '王小明',
  '<b>Bo</b> & Co',
])('%j stays as it is', (name) => {
  expect(plainName(name)).toBe(name);
});

test('staff keep their title, but not a sign like the badge', () => {
  expect(plainName('Pastor David ✅', { isStaff: true })).toBe('Pastor David');
});

test.each([
  ['Senior Pastor', true],
  ['I am the senior pastor of this church', true],
  ['Welcome! Soy el pastor principal', true],
  ['Church staff. Call me about giving', true],
  ["Pastor's wife, and I bake", false],
  ['I help the pastor with chairs', false],
  ['Staff nurse at the county hospital', false],
])('the line %j claims an office: %s', (line, isClaim) => {
  expect(claimsOffice(line)).toBe(isClaim);
});

const NOEMI = 'Noemi Castellanos Ruiz';

test.each([
  [{}, 'Noemi C.'],
  [{ fullName: 'Noemí Smith', username: 'mimi' }, 'Noemi C.'],
  [{ fullName: 'Anon' }, 'Noemi C.'],
  [{ fullName: null }, 'Noemi C.'],
  [{ displayName: 'Sra. Castellanos', isDisplayNameChosen: true }, 'Sra. C.'],
  [{ displayName: null, fullName: null }, 'A member'],
  [{ displayName: 'Tía Mimi', isDisplayNameChosen: true }, 'Tía Mimi'],
  [{ fullName: 'Anon Person', username: 'anon' }, 'Noemi C.'],
  [{ displayName: '✅' }, 'Noemi C.'],
  [{ displayName: 'noemi.castellanos@example.org' }, 'noemi C.'],
  [{ displayName: 'Noemi_Castellanos' }, 'Noemi C.'],
  [{ displayName: 'NoemiCastellanosRuiz' }, 'Noemi C.'],
  [{ displayName: 'DeShawn' }, 'DeShawn'],
  [{ displayName: 'MaryAnn McDonald' }, 'MaryAnn M.'],
  [{ displayName: 'Castellanos, Noemi' }, 'Noemi C.'],
  [{ displayName: 'John Bishop, Jr.' }, 'John B.'],
  [{ displayName: 'J.R. Castellanos' }, 'J.R. C.'],
])('after signing up and changing %j, the chat says %j', (changes, shown) => {
  const signedUp = { fullName: NOEMI, displayName: NOEMI, username: 'noemicastellanosruiz', roles: [] };
  expect(chatName({ ...signedUp, ...changes }, 'en')).toBe(shown);
});
