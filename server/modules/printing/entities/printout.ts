import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Order } from '../order.ts';

/** What someone asked to print. The PDF is drawn as it is downloaded, so no copy outlives an erased person. */
@Entity('printout')
export class Printout extends StoredRow {
  /** The account or API token that may download it. */
  @Column('text')
  holder!: string;

  /** Of the request. The order may name another. */
  @Column('text')
  language!: Language;

  @Column('jsonb')
  order!: Order;
}
