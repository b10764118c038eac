import type { Bilingual } from '#platform/text/locale.ts';

export const PROBE_STATUSES = ['ok', 'off', 'warning', 'failing'] as const;
export type ProbeStatus = (typeof PROBE_STATUSES)[number];

export interface Finding {
  status: ProbeStatus;
  /** What was found and, when something is wrong, what to do. */
  summary: Bilingual;
}

export const finding = (status: ProbeStatus, en: string, es: string): Finding => ({ status, summary: { en, es } });

export function sizeInWords(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
