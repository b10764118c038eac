import { CHAPTERS } from './chapters.ts';
import { enterTheDetails, removeTheSamples } from './roles/first-day.ts';
import { walkEveryWay } from './support/every-way.ts';
import { startDemo } from './support/sites.ts';

await walkEveryWay(
  'demo',
  startDemo,
  [
    ['the administrator enters the church’s details', enterTheDetails],
    ...CHAPTERS,
    ['the administrator removes the samples, which have stood beside everything so far', removeTheSamples],
  ],
  { width: 1280, language: 'en' },
);
