import type { Occurrence } from './entities/occurrence.ts';
import type { Series } from './entities/series.ts';

/** How a ministry keeps its dates: its two child entities, and the property that names their owner in both. */
export interface Calendar<Row extends Occurrence> {
  occurrence: new () => Row;
  series: new () => Series;
  owner: keyof Row & string;
  /** A series with no end has rows for this many days ahead. */
  daysAhead: number;
}
