import { oneSlipApart, wordsOf } from '../../shared/boards/names';
import { remembered } from '../../shared/boards/remembered';

/** The columns of a board's table. `rentN` is the rent with N houses, and a `vague` one might be a name or a number. */
export type Field = keyof typeof HEADINGS | `${keyof typeof NUMBERED}${number}`;

/** In the order of a street's rents. */
export const RENT_FIELDS: Field[] = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'rent5', 'hotel'];

const PLACE = '(?:space|square|tile|property|properties|street|location|place|cell|field)';
const COST = '(?:costs?|prices?)';
const BUYING = '(?:purchase|buy|buying|sale|deed|land|list|base|asking)';
const HOUSE = '(?:houses?|buildings?|build|upgrade|improvement|development)';

const HEADINGS = {
  position: `(?:board|${PLACE})?(?:position|pos|posn)(?:number|no|id|onboard)?|(?:board|${PLACE})(?:number|num|no|index)`,
  id: `${PLACE}?id|no|nr|num|number|index|idx|order|sequence`,
  name: `${PLACE}{0,2}(?:name|title|label)|name${PLACE}|${PLACE}(?:or)?${PLACE}`,
  vague: PLACE,
  group: `(?:colou?r|${PLACE})?(?:group|set|family|district|neighbou?rhood|monopoly)(?:name)?|groupcolou?rname`,
  colour: `(?:group|set|${PLACE})?colou?r(?:code|hex)?|hex`,
  kind: `(?:${PLACE}|sub)?(?:type|kind|category|class)`,
  action: `${PLACE}?(?:actions?|effect|event|instruction)(?:type)?`,
  buyable:
    '(?:can|may)(?:it)?(?:be)?(?:bought|buy|purchased?|owned)|(?:is)?(?:buyable|purchase?able|ownable|forsale)|bought|buy',
  houseCost: `house|${HOUSE}(?:(?:and|or)?hotels?)?${COST}|${COST}(?:1|to)?${HOUSE}(?:(?:and|or)?hotels?)?`,
  hotelCost: `hotels?${COST}|${COST}1?hotels?`,
  price: `(?:${BUYING}|${PLACE})?(?:${COST}|value)(?:to)?${BUYING}?`,
  tax: '(?:tax|fine|fee)(?:amount|value|due)?|amount|action(?:amount|value)',
  deck: '(?:card)?(?:deck|pile)(?:name)?',
  rent: '(?:base|basic|initial|site|default|standard|normal)?rents?(?:unimproved|undeveloped|base|site|siteonly|(?:no|0)houses?|0)?|(?:unimproved|undeveloped|(?:no|0)houses?)(?:rent)?',
  hotel: '(?:rent)?1?hotels?1?(?:rent)?',
};
const NUMBERED = {
  rent: '(?:rent)?(?:[1-6](?:houses?|h|buildings?)|(?:houses?|h|build|buildings?)(?:rent)?[1-6])(?:rent)?|(?:rent|level|rentlevel)[1-6]',
  stations: '(?:rent)?(?:[1-9]stations?|stations?(?:rent)?[1-9])(?:rent|owned)?',
  utilities:
    '(?:rent)?(?:[1-9]util(?:ity|ities)?|util(?:ity|ities)?(?:rent|multiplier)?[1-9])(?:rent|owned)?',
};

/** Finds the first of a table's patterns that is the whole of a heading's key. */
export function matcherOf<Name extends string>(
  table: Record<Name, string>,
): (key: string) => Name | undefined {
  const patterns = (Object.keys(table) as Name[]).map(
    (name) => [name, RegExp(`^(?:${table[name]})$`)] as const,
  );
  return (key) => patterns.find(([, pattern]) => pattern.test(key))?.[0];
}
const [plainField, numberedField] = [matcherOf(HEADINGS), matcherOf(NUMBERED)];

export const labelOf = matcherOf({
  name: 'board ?name|name of (?:the )?board',
  currency: 'currency(?: sign| symbol)?',
  currencySide: 'currency side',
  salary: '(?:go )?salary',
  bail: 'bail',
  backdrop: 'backdrop',
});

const MAX_HEADING_LENGTH = 60;
const NOISE = new Set('the of a an with w per for in when if gbp pounds usd eur yes'.split(' '));
const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five'];
const SPELLINGS =
  'position property properties action bought house houses hotel group unimproved description'.split(' ');

function spelt(word: string): string {
  if (word.length < 4 || SPELLINGS.includes(word) || /\d/.test(word)) return word;
  return SPELLINGS.find((known) => oneSlipApart(word, known)) ?? word;
}

/** A heading's words run together, so that "Rent (1 house)", "rent_1_house" and "rentOneHouse" are alike. */
export const headingKey = remembered((text): string => {
  if (text.length > MAX_HEADING_LENGTH) return '?';
  if (text === '#') return 'number';
  return wordsOf(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(/\by(?:es)? ?\/ ?no?\b/i, ''))
    .filter((word) => !NOISE.has(word))
    .map((word) => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word))
    .map(spelt)
    .join('');
});

export const fieldOf = remembered((text): Field | undefined => {
  if (text.length > MAX_HEADING_LENGTH || !/[a-z#]/i.test(text)) return undefined;
  // Two rows of headings may have been run into one, as in "When improved 1 house".
  const key = headingKey(text)
    .replace(/^(?:canbebought|improved)(?=.)/, '')
    .replace(/zero|one(?=h)|two|three|four|five/, (word) => String(NUMBERS.indexOf(word)));
  const numbered = numberedField(key);
  return numbered ? `${numbered}${Number(key.replace(/\D/g, ''))}` : plainField(key);
});

const LOOSE = [
  /^costs?$/,
  /^(?:value|title|label|amount|fee|fine|category|class|family|district|neighbou?rhood|monopoly|house|event|buy|bought)$/,
];

/** How often a heading means something else, from 0 for never. */
export function looseness(text: string): number {
  return LOOSE.findIndex((pattern) => pattern.test(headingKey(text))) + 1;
}

/** A heading that gives only the unit. */
export function isUnit(text: string): boolean {
  return /^\(?(?:\p{Sc}|gbp|pounds|\?|\ufffd)\)?(?:[._]?\d)?$/iu.test(text);
}

/** The field of a column whose heading is spread over several rows, given from the top down. */
export function fieldOfStack(texts: string[]): Field | undefined {
  const words = [...new Set(texts)].filter((text) => !isUnit(text));
  const readings = [...words.map((_, from) => words.slice(from).join(' ')), ...words.toReversed()];
  return readings.map(fieldOf).find(Boolean);
}

/** The names that decks usually have. The first and third are counterparts, as are the others. */
export const USUAL_DECKS = ['Pot Luck', 'Opportunity Knocks', 'Community Chest', 'Chance'];
