import { remembered } from '../../shared/boards/remembered';
import { meaningsOf, means } from '../../shared/wording/gloss';
import type { Row } from '../sheets/sheet';

/** The columns of a board's table. `rentN` is the rent with N houses, and a `vague` one might be a name or a number. */
export type Field = keyof typeof HEADINGS | `${keyof typeof NUMBERED}${number}`;
export type CardField = keyof typeof CARD_HEADINGS;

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
  group: `(?:colou?r|${PLACE})?(?:groups?|sets?|family|district|neighbou?rhood|monopoly)(?:name|key|id)?|groupcolou?rname`,
  colour: `(?:group|set|${PLACE})?colou?rs?(?:code|hex|group)?|hex`,
  kind: `(?:${PLACE}|sub)?(?:type|kind|category|class)${PLACE}?`,
  action: `${PLACE}?(?:actions?|effect|event|instruction)(?:type)?`,
  buyable:
    '(?:can|may)(?:it)?(?:be)?(?:br?ought|buy|purchased?|owned)|(?:is)?(?:buyable|purchase?able|ownable|forsale)|bought|buy',
  houseCost: `houses?|${HOUSE}(?:(?:and|or)?hotels?)?${COST}|${COST}(?:1|to|purchase|build)?${HOUSE}(?:(?:and|or)?hotels?)?`,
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
  held: '(?:rent)?(?:[1-9](?:stations?|util(?:ity|ities)?)|(?:stations?|util(?:ity|ities)?)(?:rent|multiplier)?[1-9])(?:rent|owned)?',
};
const CARD_HEADINGS = {
  text: '(?:cards?)?(?:descriptions?|desc|text|message|wording|content|says|quote)|(?:description|text)(?:on)?card',
  cardName: 'card(?:name|title)|(?:name|title)card',
  label: 'cards?|name|title',
  action:
    '(?:card|game)?(?:actions?|effects?|result|outcome|instructions?|consequence|command|function)(?:type|description|text|taken)?|whathappens|whatitdoes',
  deckId: 'deckid|iddeck',
  deck: '(?:card)?(?:deck|pile|pack|stack)(?:name|type)?',
  amount: '(?:action|money|cash)?(?:amount|value|param|parameter)|money|cash|cost|sum',
  copies: 'copies|quantity|qty|count',
  unused:
    '(?:card)?(?:type|kind|category|set|group|number|no|num|id)(?:card)?|order|position|index|(?:house|hotel).*|destination|target.*|(?:move|go)?to|tile|square|location|direction|steps|spaces',
};

const MAX_HEADING_LENGTH = 60;
/** Headings show themselves within so many cells of a row, which spares translating the whole of a large sheet. */
const CELLS_TRIED = 5;
const NOISE = /\b(?:the|of|an?|with|w|per|for|in|when|if|gbp|pounds|usd|eur|euros|yes)\b| /g;
const NUMBERS = /zero|one(?=h|$)|two|three|four|five/;

/** A heading's words run together in English, so that "Rent (1 house)", "rentOneHouse" and "Loyer 1 maison" are alike. */
const keysOf = remembered((text): string[] => {
  const plain = text.replace(/^#$/, 'number').replace(/\by(?:es)? ?\/ ?no?\b| (?:en|in) \p{Sc}/iu, '');
  return (text.length > MAX_HEADING_LENGTH ? [] : meaningsOf(plain)).map((meaning) =>
    meaning
      .replace(/\ba(?= house$)(?<!(?:price|cost) .*)/, '1')
      .replace(NOISE, '')
      // Two rows of headings may have been run into one, as in "When improved 1 house".
      .replace(/^(?:canbebought|improved)(?=.)/, '')
      .replace(NUMBERS, (word) => String('zeontwthfofi'.indexOf(word.slice(0, 2)) / 2)),
  );
});

/** Finds the first of a table's patterns that is the whole of a heading. */
function matcherOf<Name extends string>(table: Record<Name, string>): (text: string) => Name | undefined {
  const patterns = Object.entries<string>(table).map(
    ([name, one]) => [name, RegExp(`^(?:${one})$`)] as const,
  );
  const match = (key: string): Name | undefined => patterns.find(([, one]) => one.test(key))?.[0] as Name;
  return remembered((text) => keysOf(text).map(match).find(Boolean));
}
const [plainField, numberedField] = [matcherOf(HEADINGS), matcherOf(NUMBERED)];
export const cardFieldOf = matcherOf(CARD_HEADINGS);

export function fieldOf(text: string): Field | undefined {
  const numbered = numberedField(text);
  return numbered ? `${numbered}${Number(/\d/.exec(keysOf(text).join()))}` : plainField(text);
}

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

const looseHeading = matcherOf({
  '1': 'costs?',
  '2': 'value|title|label|fee|fine|category|class|family|district|neighbou?rhood|monopoly|houses?|event|buy|bought|base',
});

/** How often a heading means something else, from 0 to 2. */
export const looseness = (text: string): number => Number(looseHeading(text) ?? 0);

export const isNaming = (text: string): boolean => ['name', 'vague'].includes(fieldOf(text) ?? '');

export function mayHead({ cells }: Row): boolean {
  const tried = cells.filter(({ text }) => text.length > 1).slice(0, CELLS_TRIED);
  return tried.some(({ text }) => fieldOf(text) ?? cardFieldOf(text));
}

export const isNotesTitle = (text: string): boolean =>
  means(text.replace(/:.*/, ''), /^(?:(?:foot)?notes?|n ?b|remarks|comments|key|legend)$/);
