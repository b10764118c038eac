import { freshClone } from '../support/fresh-clone.ts';
import { fileTeardown } from '../support/site.ts';
import { CHAPTERS } from './chapters.ts';
import { inviteTheStaff, removeTheSamples, setUpANewSite } from './roles/first-day.ts';
import { walkEveryWay } from './support/every-way.ts';
import { startFresh } from './support/sites.ts';

const clone = freshClone(fileTeardown());

await walkEveryWay(
  'start',
  (teardown) => startFresh(teardown, clone),
  [
    ['the administrator installs the site and enters the church’s details', setUpANewSite],
    ['the administrator removes the samples', removeTheSamples],
    ['the administrator invites the pastor and the treasurer', inviteTheStaff],
    ...CHAPTERS,
  ],
  { width: 360, language: 'es' },
);
