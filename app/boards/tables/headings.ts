import { oneSlipApart } from '../../shared/boards/names';
import { remembered } from '../../shared/boards/remembered';
import { meaningsOf } from '../../shared/wording/gloss';

/** The columns of a board's table. `rentN` is the rent with N houses, and a `vague` one might be a name or a number. */
export type Field = keyof typeof HEADINGS | `${keyof typeof NUMBERED}${number}`;

/** In the order of a street's rents. */
export const RENT_FIELDS: Field[] = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'rent5', 'hotel'];

const PLACE = '(?:space|square|tile|property|properties|street|location|place|cell|field)';
const COST = '(?:costs?|prices?)';
const BUYING = '(?:purchase|buy|buying|sale|deed|land|list|base|asking)';
const HOUSE = '(?:houses?|buildings?|build|upgrade|improvement|development)';

const HEADINGS = {
  position: `(?:board|${PLACE})?(?:position|pos|posn)(?:number|no|id|onboard)?|(?:board|${PLACE})(?:number|num|no|index)|number${PLACE}`,
  id: `${PLACE}?id|no|nr|num|number|index|idx|order|sequence`,
  name: `${PLACE}{0,2}(?:name|title|label)|name${PLACE}|${PLACE}(?:or)?${PLACE}`,
  vague: PLACE,
  group: `(?:colou?r|${PLACE})?(?:group|set|family|district|neighbou?rhood|monopoly)(?:name)?|groupcolou?rname`,
  colour: `(?:group|set|${PLACE})?colou?r(?:code|hex|group)?|hex`,
  kind: `(?:${PLACE}|sub)?(?:type|kind|category|class)${PLACE}?`,
  action: `${PLACE}?(?:actions?|effect|event|instruction)(?:type)?`,
  buyable:
    '(?:can|may)(?:it)?(?:be)?(?:bought|buy|purchased?|owned)|(?:is)?(?:buyable|purchase?able|ownable|forsale)|bought|buy',
  houseCost: `house|${HOUSE}(?:(?:and|or)?hotels?)?${COST}|${COST}(?:1|to|purchase|build)?${HOUSE}(?:(?:and|or)?hotels?)?`,
  hotelCost: `hotels?${COST}|${COST}1?hotels?`,
  price: `(?:${BUYING}|${PLACE})?(?:${COST}|value)(?:to)?(?:${BUYING}|${PLACE})?`,
  tax: '(?:tax|fine|fee)(?:amount|value|due)?|amounttax',
  amount: 'amount|action(?:amount|value)',
  deck: '(?:card)?(?:deck|pile)(?:name)?',
  rent: '(?:base|basic|initial|site|default|standard|normal)?rents?(?:unimproved|undeveloped|(?:property)?base|site|siteonly|(?:no|0)houses?|0)?|(?:unimproved|undeveloped|(?:no|0)houses?)(?:rent)?|base',
  hotel: '(?:rent)?1?hotels?1?(?:rent)?',
  /** What the game works out for itself. */
  unused: '.*mortgage.*|(?=.*rent).*(?:set|group|colou?r|monopoly|whole|double).*',
};
const NUMBERED = {
  rent: '(?:rent)?(?:[1-6](?:houses?|h|buildings?)|(?:houses?|h|build|buildings?)(?:rent)?[1-6])(?:rent)?|(?:rent|level|rentlevel)[1-6]',
  stations: '(?:rent)?(?:[1-9]stations?|stations?(?:rent)?[1-9])(?:rent|owned)?',
  utilities:
    '(?:rent)?(?:[1-9]util(?:ity|ities)?|util(?:ity|ities)?(?:rent|multiplier)?[1-9])(?:rent|owned)?',
};

const MAX_HEADING_LENGTH = 60;
const NOISE = new Set('the of a an with w per for in when if gbp pounds usd eur euros yes'.split(' '));
const NUMBERS = /zero|one(?=h|$)|two|three|four|five/;
const SPELLINGS =
  'position property properties action bought house houses hotel group unimproved description'.split(' ');

function spelt(word: string): string {
  if (word.length < 4 || SPELLINGS.includes(word)) return word;
  return SPELLINGS.find((known) => oneSlipApart(word, known)) ?? word;
}

/** A heading's words run together in English, so that "Rent (1 house)", "rentOneHouse" and "Loyer 1 maison" are alike. */
const keysOf = remembered((text): string[] => {
  if (text.length > MAX_HEADING_LENGTH) return [];
  return meaningsOf(
    text.replace(/^#$/, 'number').replace(/\by(?:es)? ?\/ ?no?\b| (?:en|in) \p{Sc}/iu, ''),
  ).map((meaning) =>
    (meaning.replace(/\ba(?= house$)(?<!(?:price|cost) .*)/, '1').match(/\S+/g) ?? [])
      .flatMap((word) => (NOISE.has(word) ? [] : spelt(word)))
      .join('')
      // Two rows of headings may have been run into one, as in "When improved 1 house".
      .replace(/^(?:canbebought|improved)(?=.)/, '')
      .replace(NUMBERS, (word) => String('zeontwthfofi'.indexOf(word.slice(0, 2)) / 2)),
  );
});

/** Finds the first of a table's patterns that is the whole of a heading. */
export function matcherOf<Name extends string>(
  table: Record<Name, string>,
): (text: string) => Name | undefined {
  const patterns = (Object.keys(table) as Name[]).map(
    (name) => [name, RegExp(`^(?:${table[name]})$`)] as const,
  );
  return (text) => keysOf(text).flatMap((key) => patterns.filter(([, pattern]) => pattern.test(key)))[0]?.[0];
}
const [plainField, numberedField] = [matcherOf(HEADINGS), matcherOf(NUMBERED)];

export const fieldOf = remembered((text): Field | undefined => {
  const numbered = numberedField(text);
  return numbered ? `${numbered}${Number(/\d/.exec(keysOf(text).join()))}` : plainField(text);
});

/** What may stand outside the tables, with its value in the next cell. */
export const labelOf = matcherOf({
  name: 'boardname|nameboard',
  currency: 'currency(?:sign|symbol)?',
  currencySide: 'currencyside|sidesign',
  salary: '(?:go|start)?salary',
  bail: 'bail',
  backdrop: 'backdrop',
  station: 'stations?rents?|rents?stations?',
  utility: 'utility(?:rents?|multipliers?)|multiplierutility',
});

/** How often a heading means something else: 1 or 2, if it does. */
export const looseness = matcherOf({
  '1': 'costs?',
  '2': 'value|title|label|fee|fine|category|class|family|district|neighbou?rhood|monopoly|house|event|buy|bought|base',
});

/** A heading that gives only the unit. */
export const isUnit = (text: string): boolean =>
  /^\(?(?:\p{Sc}|gbp|pounds|\?|\ufffd)\)?(?:[._]?\d)?$/iu.test(text);

/** The field of a column whose heading is spread over several rows, given from the top down. */
export function fieldOfStack(texts: string[]): Field | undefined {
  const words = [...new Set(texts)].filter((text) => !isUnit(text));
  const readings = [...words.map((_, from) => words.slice(from).join(' ')), ...words.toReversed()];
  return readings.map(fieldOf).find(Boolean);
}
