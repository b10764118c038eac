import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW_TO_QUICK = [/contracts\/(routes|statement-counts)/, /fresh-clone/, /\/e2e\//, /\/(contracts|drills)\//, /./];

const rank = ({ moduleId }: TestSpecification): number => SLOW_TO_QUICK.findIndex((pattern) => pattern.test(moduleId));

/** The same order on every machine, with no long file left to run alone at the end. */
export class LongestFirst extends BaseSequencer {
  override sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return Promise.resolve(files.toSorted((a, b) => rank(a) - rank(b) || a.moduleId.localeCompare(b.moduleId)));
  }
}
