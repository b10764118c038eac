export interface Selection {
  text: string;
  start: number;
  end: number;
}

/** Puts marks around the selection, or takes them off. Spaces stay outside, where they would spoil the marks. */
export function wrapped({ text, start, end }: Selection, open: string, close: string, sample: string): Selection {
  const chosen = text.slice(start, end);
  const from = chosen.trim() ? start + chosen.search(/\S/) : end;
  const to = from + chosen.trim().length;
  const [before, words, after] = [text.slice(0, from), text.slice(from, to) || sample, text.slice(to)];
  const isMarked = from < to && before.endsWith(open) && after.startsWith(close);
  const head = isMarked ? before.slice(0, -open.length) : before + open;
  const tail = isMarked ? after.slice(close.length) : close + after;
  return { text: head + words + tail, start: head.length, end: head.length + words.length };
}

/** Starts each selected line with the mark, or takes it off if all have it. */
export function prefixed({ text, start, end }: Selection, mark: string): Selection {
  const from = text.slice(0, start).lastIndexOf('\n') + 1;
  const last = end > start && text[end - 1] === '\n' ? end - 1 : end;
  const to = `${text}\n`.indexOf('\n', last);
  const lines = text.slice(from, to).split('\n');
  const isGap = (line: string): boolean => lines.length > 1 && !line.trim();
  const isMarked = lines.every((line) => isGap(line) || line.startsWith(mark));
  const bare = (line: string): string => (line.startsWith(mark) ? line.slice(mark.length) : line);
  const block = lines.map((line) => (isMarked || isGap(line) ? bare(line) : mark + bare(line))).join('\n');
  return { text: text.slice(0, from) + block + text.slice(to), start: from + block.length, end: from + block.length };
}

/** Leaves the address selected, ready to be pasted over. */
export function linked(selection: Selection, sample: string): Selection {
  const address = 'https://';
  const { text, end } = wrapped(selection, '[', `](${address})`, sample);
  return { text, start: end + 2, end: end + 2 + address.length };
}
