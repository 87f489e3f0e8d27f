const MAX_REMEMBERED = 50_000;
const MAX_REMEMBERED_LENGTH = 100;

/** Keeps the answers for short texts, since every name is compared with every other many times over. */
export function remembered<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length > MAX_REMEMBERED_LENGTH) return work(text);
    if (answers.size >= MAX_REMEMBERED) answers.clear();
    if (!answers.has(text)) answers.set(text, work(text));
    return answers.get(text) as Answer;
  };
}
