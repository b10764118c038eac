import type { Bilingual } from '#platform/text/locale.ts';

export const PRESCHOOL = -1;
export const LAST_GRADE = 12;

export function gradeName(grade: number): Bilingual {
  if (grade === PRESCHOOL) return { en: 'Preschool', es: 'Preescolar' };
  return grade === 0 ? { en: 'Kindergarten', es: 'Kínder' } : { en: `Grade ${grade}`, es: `${grade}.º grado` };
}

/** Everyone moves up on August 1. */
const schoolYearEnd = (today: string): number => Number(today.slice(0, 4)) + (today.slice(5) >= '08-01' ? 1 : 0);

/** Kindergarten is 0. Null once they have graduated. */
export function gradeOf(graduationYear: number | null, today: string): number | null {
  if (graduationYear === null || graduationYear < schoolYearEnd(today)) return null;
  return Math.max(PRESCHOOL, LAST_GRADE - (graduationYear - schoolYearEnd(today)));
}

export function graduationYearOf(grade: number, today: string): number {
  return schoolYearEnd(today) + LAST_GRADE - grade;
}
