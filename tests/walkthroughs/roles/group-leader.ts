import { expect } from '../../support/browser.ts';
import { bothLanguages, OFELIA, same, signInByText, staff } from '../support/church.ts';
import { ofelia } from './member.ts';

const GROUP = { en: 'Romans circle', es: 'Círculo de Romanos' };
const A_LINK_TO_IT = { en: `…${GROUP.en}…`, es: `…${GROUP.es}…` };
const ADDRESS = '41 Quince Court';

async function openTheGroup(person) {
  await person.goTo('Community');
  await person.press('Find a group');
  await person.press(A_LINK_TO_IT);
  await expect(person.role('heading', GROUP)).toBeVisible();
}

export async function formAGroup(walk) {
  const leader = await walk.person('leader');
  await leader.open('/');
  await leader.confirm('Continue as Guest …');
  await signInByText(walk, leader, '+18315550155', 'Lía Arredondo');

  const admin = await staff(walk, 'admin');
  await admin.goTo('Groups');
  await admin.press('Add a group');
  await admin.fill(bothLanguages('Name', GROUP));
  await admin.tick('Ask to join …');
  await admin.look('new-group');
  await admin.confirm('Save');
  await admin.press('Add a person');
  await admin.fill({ Name: 'Arredondo' });
  await admin.press(same('…Lía Arredondo…'));
  await admin.confirm('Sign them up');
  await admin.press('Options for Lía Arredondo');
  await admin.press('Make a leader');
  await admin.look('group');

  const member = await ofelia(walk);
  await openTheGroup(member);
  await member.look('group');
  await member.press('Ask to join');
  await member.sees('Your request was sent');
}

export async function leadTheGroup(walk) {
  const leader = await walk.person('leader');
  await leader.open('/');
  await leader.goTo('Community');
  await leader.look('community');
  await leader.press('Find a group');
  await leader.look('groups');
  await leader.press(`Lead ${GROUP[walk.language]} …`);
  await leader.look('desk');
  await leader.press(`Approve ${OFELIA.name}`);
  await leader.sees('People (2)');

  await leader.press('Add a meeting');
  await leader.fill({ Day: walk.today, Time: '00:00' });
  await leader.confirm('Save and tell the group');
  await leader.press('Take attendance for …');
  await leader.tick(same(OFELIA.name));
  await leader.look('attendance');
  await leader.confirm('Save');
  await leader.sees('1 came');

  await leader.press('Post the guide');
  await leader.fill({ 'Your own notes or questions': 'Romanos 8' });
  await leader.look('guide');
  await leader.confirm('Post');

  await leader.use(leader.role('button', 'Change the meeting of …').nth(1));
  await leader.fill({ 'Another place': 'Casa de Rosa', 'Its address': ADDRESS });
  await leader.look('move-meeting');
  await leader.confirm('Save and tell the group');
  await leader.look('desk-after');

  const member = await ofelia(walk);
  await openTheGroup(member);
  await member.sees(same('Romanos 8'));
  await member.sees(same(ADDRESS));
  await member.look('inside-group');

  const visitor = await walk.person('visitor');
  await visitor.open('/');
  await openTheGroup(visitor);
  await visitor.sees('Sign in to join');
  expect(await visitor.page.content()).not.toMatch(/Quince|Casa de Rosa/);
}
