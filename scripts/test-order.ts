import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files and folders that try every screen, field or limit, or install or crash the site. The longest come first. */
export const SWEEPS: string[] = [
  'tests/contracts/screens.test.ts',
  'tests/e2e/fresh-clone.test.ts',
  'tests/api/platform/command-line.test.ts',
  'tests/api/backups/backup.test.ts',
  'tests/contracts/access.test.ts',
  'tests/contracts/privacy.test.ts',
  'tests/api/limits/',
  'tests/api/drills/',
  'tests/api/bible/whole-bibles.test.ts',
  'tests/api/identity/crowd.test.ts',
];

const SLOW_TO_QUICK = [...SWEEPS, 'tests/e2e/', 'tests/contracts/', 'tests/'];

const rank = ({ moduleId }: TestSpecification): number =>
  SLOW_TO_QUICK.findIndex((path) => moduleId.includes(`/${path}`));

/** The same order on every machine, with no long file left to run alone at the end. */
export class LongestFirst extends BaseSequencer {
  override sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return Promise.resolve(files.toSorted((a, b) => rank(a) - rank(b) || a.moduleId.localeCompare(b.moduleId)));
  }
}
