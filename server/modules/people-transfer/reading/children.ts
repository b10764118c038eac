import { ageOn, gradeOf, graduationYearOf, isMinor } from '#modules/people';
import type { RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { isBlankMark, plainWord, readYesOrNo } from '#platform/files/spreadsheet/values.ts';
import { transferErrors } from '../errors.ts';
import type { PersonField } from './vocabulary.ts';

type Row = RowReader<PersonField>;

/** Offspring may be of any age. */
const ROLES = {
  child:
    /^(child|children|kid|minor|dependent|infant|baby|teen(ager)?|youth|nin[oa]|menor|bebe|dependiente|adolescente)\b/,
  offspring:
    /^((step|grand|foster|adopted|god)[ -]?(son|daughter|child)|son|daughter|nephew|niece|hij[oa]|hijastr[oa]|(bis)?niet[oa]|sobrin[oa]|ahijad[oa])\b(?!.in.law)/,
  adult:
    /^(adult[oa]?|head|primary|self|spouse|partner|husband|wife|(grand|step)?[ -]?(father|mother|parent)|dad|mom|guardian|aunt|uncle|\w+.in.law|espos[oa]|conyuge|pareja|jef[ea]|cabeza|titular|padre|madre|papa|mama|abuel[oa]|ti[oa]|suegr[oa]|yerno|nuera|tutora?)\b/,
};
type Role = keyof typeof ROLES;

export function roleNamed(value: string): Role | undefined {
  const word = plainWord(value);
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));
}

/** Or a year of birth. */
function readAge(value: string, heading: string, today: string): number {
  if (/birth|born|naci/i.test(heading) || /^[12][,. ]?\d{3}\b/.test(value))
    return Math.max(0, parseInt(today) - readYear(value));
  if (/^\d+ ?(mo|mes)/i.test(value)) return 0;
  if (!/^\d{1,3}(?!\d)/.test(value)) throw transferErrors.IMPORT_NOT_AN_AGE(undefined, { value });
  return parseInt(value);
}

const SPELLED_GRADES = [
  /^(pre|tk|nursery|-\d)/,
  /^(k|0$)/,
  ...'first|primer,second|segund,third|tercer,fourth|cuart,fifth|quint,sixth|sext,seventh|septim,eighth|octav,ninth|noven|freshman,tenth|decim|sophomore,eleventh|undecim|junior,twelfth|duodecim|senior'
    .split(',')
    .map((words) => new RegExp(`^(${words})`)),
];

function readGrade(value: string): number {
  const word = plainWord(value).replace(/^'?(grade |grado )?/, '');
  // Mexico counts each school's years from one.
  const grade = /secundaria|prepa/.test(word)
    ? -2
    : /^\d/.test(word)
      ? parseInt(word)
      : SPELLED_GRADES.findIndex((words) => words.test(word)) - 1;
  if (grade < -1 || grade > 12) throw transferErrors.IMPORT_UNKNOWN_GRADE(undefined, { value });
  return grade;
}

function readYear(value: string): number {
  const digits = value.replace(/[.,]0$|(?<=^\d)[,. ]/g, '');
  if (!/^(19|20)\d\d$/.test(digits)) throw transferErrors.IMPORT_NOT_A_YEAR(undefined, { value });
  return Number(digits);
}

/** The year comes first, since a grade is out of date by the next August. */
export function readGraduationYear(row: Row, today: string): number | null {
  const [year, grade] = [row.first('graduationYear', readYear), row.first('grade', readGrade, isBlankMark)];
  if (year !== null && grade !== null && gradeOf(year, today) !== grade)
    row.report('worthChecking', transferErrors.IMPORT_GRADE_DIFFERS(undefined, { value: year }));
  return year ?? (grade === null ? null : graduationYearOf(grade, today));
}

interface Childhood {
  /** What the file says, in a flag or a relationship. */
  isChild: boolean | null;
  /** By age or grade. It settles only a new record. */
  seemsChild: boolean;
  age: number | null;
}

export function readChildhood(
  row: Row,
  birthDate: string | null,
  graduationYear: number | null,
  today: string,
): Childhood {
  const stated = row.first('age', (text, _, heading) => readAge(text, heading, today), isBlankMark);
  const age = ageOn(today, birthDate) ?? stated;
  const seemsChild = age === null ? gradeOf(graduationYear, today) !== null : isMinor(age);
  const flag = row.first('isChild', readYesOrNo, isBlankMark);
  const value = row.first('householdRole', (text) => text);
  const role = value === null ? undefined : roleNamed(value);
  const doubt = (raise: typeof transferErrors.IMPORT_NOT_AN_AGE): void =>
    row.report('worthChecking', raise(undefined, { value: value ?? '', age: age ?? '' }));

  let isChild = flag ?? (role ? role !== 'adult' : null);
  if (flag === null && isChild && age !== null) isChild = isMinor(age);
  if (isChild === false && isMinor(age)) doubt(transferErrors.IMPORT_YOUNG_ADULT);
  else if (isChild && age !== null && !isMinor(age)) doubt(transferErrors.IMPORT_GROWN_CHILD);
  else if (flag === null && value !== null && age === null && !seemsChild) {
    if (role === 'offspring') doubt(transferErrors.IMPORT_TAKEN_FOR_CHILD);
    if (!role && !/^unassigned$/i.test(value)) doubt(transferErrors.IMPORT_TAKEN_FOR_ADULT);
  }
  return { isChild, seemsChild, age: stated };
}
