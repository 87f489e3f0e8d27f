import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { BOARD_CONTEXT } from '../../app/shared/boards/in-language';
import type { Catalogue } from '../../app/shared/language';
import type { Message, Use } from './extract';

/** "name" for a value, "<b>" for a tag, and "name=case" for each case of a `select`. */
function blanksIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...blanksIn(element.children)];
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [element.value];
    const cases = Object.entries(element.options).flatMap(([name, { value }]) => [
      ...(element.type === TYPE.select ? [`${element.value}=${name}`] : []),
      ...blanksIn(value),
    ]);
    return [element.value, ...cases];
  });
}

function blanksOf(text: string): string[] {
  return [...new Set(blanksIn(parse(text)))].sort();
}

function translationFault({ english, context }: Message, text: string | undefined): string | null {
  if (!text) return 'it is not translated';
  if (context === BOARD_CONTEXT) return null;
  // In ICU's syntax a straight apostrophe can hide the blank after it.
  if (text.includes("'")) return 'it has a straight apostrophe: use ’';
  try {
    const [wanted, found] = [english, text].map((one) => blanksOf(one).join(', ') || 'none');
    return wanted === found ? null : `its placeholders are ${found}, and should be ${wanted}`;
  } catch (error) {
    return `it does not parse (${(error as Error).message})`;
  }
}

/** What is missing from a catalogue, unused in it, or at odds with the English. */
export function catalogueFaults(messages: Map<string, Message>, catalogue: Catalogue): string[] {
  const unused = Object.keys(catalogue.messages).filter((key) => !messages.has(key));
  return [
    ...[...messages].flatMap(([key, message]) => {
      const fault = translationFault(message, catalogue.messages[key]);
      return fault ? [`“${message.english}”: ${fault}`] : [];
    }),
    ...unused.map((key) => `“${key}”: it is unused`),
  ];
}

/** Calls that would throw for want of a value. */
export function callFaults(uses: Use[]): string[] {
  return uses.flatMap(({ english, file, values }) =>
    blanksOf(english)
      .filter((blank) => /^\w+$/.test(blank) && values?.includes(blank) === false)
      .map((blank) => `${file}: “${english}” is given no ${blank}`),
  );
}
