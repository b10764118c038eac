import type { PersonStatus } from '#modules/people';
import { cellErrors } from '#platform/files/spreadsheet/errors.ts';
import type { ReadCell, RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import {
  attempt,
  isBlankMark,
  isPlaceholder,
  plainWord,
  readYesOrNo,
  yesOrNoIn,
} from '#platform/files/spreadsheet/values.ts';
import { line } from '#platform/input.ts';
import { transferErrors } from '../errors.ts';
import { combineStatuses, readDay, readStatus, statusNamed, type Calendar } from './person-values.ts';
import type { PersonField } from './vocabulary.ts';

type Row = RowReader<PersonField>;

/** A yes or a no to news, with where the file has it from. */
export interface Answer {
  isGranted: boolean;
  note: string;
  givenOn: string | null;
}

/** Whether someone is still here, and may be written to. */
export interface Standing {
  status: PersonStatus | null;
  diedOn: string | null;
  emailAnswer: Answer | null;
  /** A no is a refusal. Someone who merely has not agreed has no answer. */
  textAnswer: Answer | null;
}

const REFUSAL =
  /^(unsubscribed?|opt(ed)?.?out|cleaned|stop|declined|do ?n[o'’]?t (contact|e?-?mail|text)|no (mass |contact|e?-?mails?$|enviar)|desuscrit|rechaz)/;
const AGREEMENT = /^(subscribed|opt(ed)?.?in|(email )?allowed|agreed|granted|ok|active|suscrit[oa]|acept[oa])$/;

const isEmpty = (value: string): boolean =>
  yesOrNoIn(value) === undefined && !/^no e?-?mail$/i.test(value) && isPlaceholder(value);

/** `yesMeans` is false under a heading such as "Do not email". What cannot be read is never taken for a yes. */
function answerReader(yesMeans: boolean, calendar: Calendar): ReadCell<Answer> {
  return (value, doubt, note) => {
    const [flag, word] = [yesOrNoIn(value), plainWord(value)];
    if (flag !== undefined) return { isGranted: flag === yesMeans, note, givenOn: null };
    if (REFUSAL.test(word) || AGREEMENT.test(word)) return { isGranted: !REFUSAL.test(word), note, givenOn: null };
    const givenOn = attempt((text) => readDay(text, calendar), value) ?? null;
    if (!givenOn) doubt(transferErrors.IMPORT_TAKEN_FOR_NO(undefined, { value }));
    return { isGranted: yesMeans && givenOn !== null, note, givenOn };
  };
}

/** A status or a tag such as "Do not contact" is an answer too. */
function refusedChannels(value: string): ('email' | 'text')[] {
  const word = plainWord(value);
  if (!REFUSAL.test(word) || /^(stop|declined|rechaz)/.test(word)) return [];
  if (/text|mensaje/.test(word)) return ['text'];
  return /contact|opt/.test(word) ? ['email', 'text'] : ['email'];
}

function readAnswers(row: Row, remarks: string[], calendar: Calendar): Pick<Standing, 'emailAnswer' | 'textAnswer'> {
  const answers = (field: PersonField, yesMeans: boolean): Answer[] =>
    row.all(field, answerReader(yesMeans, calendar), isEmpty);
  const noes = (field: PersonField): Answer[] => answers(field, false).filter(({ isGranted }) => !isGranted);
  const remarked = (channel: 'email' | 'text'): Answer[] =>
    remarks
      .filter((note) => refusedChannels(note).includes(channel))
      .map((note) => ({ isGranted: false, note, givenOn: null }));
  const everything = noes('refusesContact');
  const email = [...noes('refusesEmail'), ...everything, ...remarked('email'), ...answers('wantsEmail', true)];
  const stops: Answer[] = [];
  const agreements = row.all(
    'wantsTexts',
    (value, doubt, heading) => {
      const answer = answerReader(true, calendar)(value, doubt, heading);
      if (REFUSAL.test(plainWord(value))) stops.push(answer);
      return answer;
    },
    isEmpty,
  );
  const [text] = [
    ...noes('refusesTexts'),
    ...everything,
    ...remarked('text'),
    ...stops,
    ...(agreements.every(({ isGranted }) => isGranted) ? agreements : []),
  ];
  const source = row.first('consentSource', line(300));
  const givenOn = row.first('consentDate', (value) => readDay(value, calendar));
  return {
    emailAnswer: email.find(({ isGranted }) => !isGranted) ?? email[0] ?? null,
    textAnswer: text ? { ...text, note: source ?? text.note, givenOn: text.givenOn ?? givenOn } : null,
  };
}

/** `hasDied` is what the rest of the row shows: a funeral, or a mark beside the name. */
export function readStanding(row: Row, tags: string[], hasDied: boolean, calendar: Calendar): Standing {
  const remarks = [...tags];
  const statuses = row.all('status', (value) => {
    if (statusNamed(value)) return readStatus(value);
    if (refusedChannels(value).length > 0) return (remarks.push(value), null);
    return /^subscribed$/i.test(value) ? null : readStatus(value);
  });
  let diedOn: string | null = null;
  // A date that cannot be read still says that they died.
  const readDeath: ReadCell<PersonStatus | null> = (value, doubt) => {
    const flag = /^(living|alive|viv[oa])$/i.test(value) ? false : yesOrNoIn(value);
    if (flag !== undefined || statusNamed(value) === 'deceased') return flag === false ? null : 'deceased';
    if (!/\d/.test(value)) readYesOrNo(value);
    const day = attempt((text) => readDay(text, calendar), value);
    if (!day) doubt(transferErrors.IMPORT_DEATH_UNDATED(undefined, { value }));
    diedOn ??= day ?? null;
    return 'deceased';
  };
  const readLeaving: ReadCell<PersonStatus | null> = (value, doubt) => {
    const status = statusNamed(value);
    if (yesOrNoIn(value) === false || /^activ/i.test(value)) return null;
    if (status === 'deceased') return status;
    if (!yesOrNoIn(value) && !/^inactiv/i.test(value))
      doubt(transferErrors.IMPORT_TAKEN_FOR_INACTIVE(undefined, { value }));
    return 'inactive';
  };
  const tagged = tags.find((tag) => statusNamed(tag) === 'deceased' && !tag.includes(' '));
  if (tagged) row.report('worthChecking', transferErrors.IMPORT_TAKEN_FOR_DECEASED(undefined, { value: tagged }));
  const leaving = tags.find((tag) => statusNamed(tag) === 'inactive');
  if (leaving) row.report('worthChecking', cellErrors.CELL_ALARMING(undefined, { value: leaving }));
  statuses.push(
    ...row.all('diedOn', readDeath),
    ...row.all('isDeceased', readDeath, isEmpty),
    ...row.all('isInactive', readLeaving, isEmpty),
    ...row.all<PersonStatus | null>(
      'isActive',
      (value) => (yesOrNoIn(value) === false ? 'inactive' : yesOrNoIn(value) ? null : readStatus(value)),
      isBlankMark,
    ),
  );
  if (hasDied || tagged) statuses.push('deceased');
  return { status: combineStatuses(statuses), diedOn, ...readAnswers(row, remarks, calendar) };
}
