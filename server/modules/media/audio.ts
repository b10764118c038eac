import type { Module } from '../../platform/module.ts';
import { audioRemoval } from './actions/audio.ts';
import { previews } from './audio-shelves.ts';
import { Audio } from './entities/audio.ts';
import { AudioResolver } from './graphql/audio.ts';

export const recordings: Module = {
  entities: [Audio],
  resolvers: [AudioResolver],
  jobs: [audioRemoval.job],
  routes: previews.route,
};
