import type { Bilingual } from '#platform/text/locale.ts';
import type { GiftMethod } from './entities/gift.ts';

export const METHOD_NAMES: Record<GiftMethod, Bilingual> = {
  cash: { en: 'Cash', es: 'Efectivo' },
  check: { en: 'Check', es: 'Cheque' },
  zelle: { en: 'Zelle', es: 'Zelle' },
  card: { en: 'Card', es: 'Tarjeta' },
  bank: { en: 'Bank transfer', es: 'Transferencia bancaria' },
  inKind: { en: 'In kind', es: 'En especie' },
  other: { en: 'Other', es: 'Otro' },
};
