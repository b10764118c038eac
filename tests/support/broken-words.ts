/** Runs in the page. An address or a code may have to break anywhere; a plain word may not. */
export function brokenWords() {
  const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.parentElement.checkVisibility() || text.parentElement.closest('.sr-only, [inert]')) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[\p{L}\d$.,]{2,}:?(?!\S)/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) broken.push(word);
    }
  }
  return broken;
}
