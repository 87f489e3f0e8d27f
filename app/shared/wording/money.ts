import { keyOf, nearlySame, wordsOf } from '../boards/names';
import type { MoneyKind, Reading, Setting } from './reading';
import type { Found, Sentence } from './sentence';

const OTHERS =
  '(?:each|every|all)(?: (?:of|the|your|other|remaining)){0,3} (?:players?|opponents?|rivals?)|everyone|everybody|' +
  '(?:the )?other players|(?:your )?opponents|(?:all )?the others|(?<=(?:from|to|collect) )(?:each|all)';
const GIVES = 'pays?|paid|gives?|owes?|hands?|sends?|awards?|refunds?|credits?';
const GETS = 'receives?|received|collects?|collected|gets?|takes?|gains?';
const NOT_A_PENALTY = '(?! (?:day|weather|art|wine|dining|morning|evening))';
const PENALTY = `fined|fines?${NOT_A_PENALTY}|penalty|penalised`;
const POT = 'free parking|(?:on|in|into|to) (?:the )?(?:parking|pot|middle|centre|center|kitty|jackpot)';
const BILL = '(?:an? |the |your )?(?:[^ .,]+ ){0,2}(?:bill|fine|ticket|penalty|invoice|demand|charge)';
const PAYER = '(?:player|you|they|he|she|who|and|then|[.,_])';

/** Phrases that say which way money goes. Where two overlap, the earlier in this list counts. */
const VERBS: [pattern: string, way: 'in' | 'out'][] = [
  [`bank (?:will |must )?(?:${GETS}|charges?|fines?)`, 'out'],
  [`bank (?:will |must |has )?(?:${GIVES})|(?:${GIVES}) (?:you|(?:the )?player)|pays? out|pays off`, 'in'],
  [
    '(?:are|is|get|gets|been|be) (?:paid|given|awarded|refunded|owed)|pay (?:day|rise)|(?<=£\\S+ )from (?:the )?bank',
    'in',
  ],
  [`(?:gets?|got|receives?|received) (?:£\\S+ )?${BILL}|(?:gets?|got) (?:fined|charged)`, 'out'],
  [`(?<!^ |${PAYER} )pays`, 'in'],
  [
    'pay|pays|paying|paid|fined|charged|loses?|lost|owes?|puts?|places?|deposits?|donates?|spends?|forfeits?|costs?|deduct|subtract',
    'out',
  ],
  [
    'receives?|received|collects?|collected|gets?|got|gains?|wins?|won|inherits?|inherited|earns?|earned|finds?|found|claim|awarded',
    'in',
  ],
];
const NOUNS: typeof VERBS = [
  ['refund|rebate|dividend|prize|bonus|reward|inheritance|winnings|matures|in your favou?r|credit', 'in'],
  [`${PENALTY}|${POT}|fees?|bill|tax|taxes|charge|payment|debit`, 'out'],
];

function figureOf(word: string | undefined): number {
  return Number(word?.replace('£', ''));
}

function phrasesOf(sentence: Sentence, table: typeof VERBS): (Found & { way: 'in' | 'out' })[] {
  const phrases: ReturnType<typeof phrasesOf> = [];
  for (const [pattern, way] of table) {
    const free = ({ from, to }: Found): boolean =>
      phrases.every((taken) => to <= taken.from || from >= taken.to);
    phrases.push(
      ...sentence
        .findAll(pattern)
        .filter(free)
        .map((found) => ({ ...found, way })),
    );
  }
  return phrases.sort((a, b) => a.from - b.from);
}

/** The way of the verb that governs the amount at `at`: the last before it, or failing that the first after. */
function wayOf(sentence: Sentence, at: number): 'in' | 'out' | undefined {
  const stops = sentence.findAll('\\.').map(({ from }) => from);
  const together = ({ from }: Found): boolean => !stops.some((stop) => (stop - from) * (stop - at) < 0);
  const [verbs, nouns] = [VERBS, NOUNS].map((table) => phrasesOf(sentence, table));
  const phrases =
    [verbs.filter(together), nouns.filter(together), verbs, nouns].find((list) => list.length > 0) ?? [];
  if (phrases.some((phrase) => nouns.includes(phrase) && phrase.way === 'in')) return 'in';
  return (phrases.findLast(({ from }) => from <= at) ?? phrases[0])?.way;
}

function amountsOf(sentence: Sentence): Found[] {
  const marked = sentence.findAll('(£\\S+)');
  const all =
    marked.length > 0
      ? marked
      : sentence.findAll('(\\d[\\d.]*)(?! (?:player|of|turns?|cards?|houses?|hotels?) )');
  if (new Set(all.map(({ groups }) => groups[0])).size < 2) return all.slice(-1);
  // In "Your £1,000 bond matures: collect £100" only one sum is the object of a verb.
  const verbs = phrasesOf(sentence, VERBS);
  const governed = all.filter(({ from }) =>
    verbs.some(({ to }) => to === from || (to === from - 1 && sentence.word(to) === 'a')),
  );
  return governed.length === 1 ? governed : all;
}

function readRepairs(sentence: Sentence): Reading | undefined {
  const each = '(?:per|a|an|each|every|(?:for|on)(?: (?:each|every|a|an))?)';
  const before = (thing: string): Found | undefined =>
    sentence.find(`(£?\\d[\\d.]*) (?:, )?(?:${each} ){0,2}(?:${thing})`);
  const after = (thing: string): Found | undefined =>
    sentence.find(`(?:${thing})(?: (?:you own|owned|costs?|pay|is|at|,)){0,3} (£?\\d[\\d.]*)`);
  const pairs = [before, after]
    .map((find) => [find('houses?'), find('hotels?')] as const)
    .flatMap(([house, hotel]) =>
      house && hotel ? [{ house, hotel, from: Math.min(house.from, hotel.from) }] : [],
    )
    .sort((a, b) => a.from - b.from);
  const alike = sentence.find(`(£?\\d[\\d.]*) ${each} (?:building|house (?:and|or) (?:${each} )?hotel)`);
  const { house, hotel } = pairs[0] ?? { house: alike, hotel: alike };
  if (house && hotel) {
    if (wayOf(sentence, house.from) === 'in' && sentence.has('collects?|receives?') && !sentence.has('pays?'))
      return { fault: 'a card can charge for each building, but not pay for each' };
    return {
      effect: { kind: 'repairs', house: figureOf(house.groups[0]), hotel: figureOf(hotel.groups[0]) },
    };
  }
  if (sentence.has('£\\S+') && sentence.has('(?:per|each|every) (?:house|hotel|property|street)'))
    return { fault: 'repairs need one amount for each house and one for each hotel' };
  return undefined;
}

/** The deck in "…or take Opportunity Knocks". */
function readOtherDeck(
  sentence: Sentence,
  { deckNames, deck: own }: Setting,
): { deck?: string; remark?: string } | undefined {
  const draw = '(?:takes?|draws?|picks?|try|tries)';
  const found =
    sentence.find(`or (?:else |player |you |may |can ){0,2}${draw} ([^.]*)`) ??
    sentence.find(`${draw} ([^.]*) or (?=pay)\\S+`);
  const plain = found ?? sentence.find('or ([^.]*)');
  if (!plain) return undefined;
  const written = sentence.written(plain.from, plain.to);
  const words = wordsOf(written);
  const runs = words.flatMap((_, from) =>
    [1, 2, 3].map((length) => words.slice(from, from + length).join(' ')),
  );
  const decks = Object.keys(deckNames).sort((a, b) => deckNames[b].length - deckNames[a].length);
  const named =
    decks.find((deck) => keyOf(written).includes(keyOf(deckNames[deck]))) ??
    decks.find((deck) => runs.some((run) => nearlySame(run, deckNames[deck])));
  if (named || !found) return named ? { deck: named } : undefined;
  const others = decks.filter((deck) => deck !== own);
  const usual = /opportunit|chance/i.test(written) || /\b(?:a|another) card/i.test(written);
  if (!usual || others.length !== 1) return {};
  return { deck: others[0], remark: `the card to draw is taken to be from ${deckNames[others[0]]}` };
}

function betweenPlayers(sentence: Sentence, at: number): MoneyKind | 'unplayable' | undefined {
  const others = sentence.find(OTHERS);
  if (!others) return undefined;
  const acts = (verbs: string): boolean =>
    sentence.has(`(?:${OTHERS}) (?:must |will |has to |each )?(?:${verbs})`);
  if (sentence.has(`(?:to|from|pays?) (?:the )?bank|bank (?:${GIVES})|${POT}`)) return 'unplayable';
  if (acts(GIVES) || sentence.word(others.from - 1) === 'from') return 'collectFromEach';
  if (acts(GETS)) return sentence.has('from (?:you|(?:the )?player)') ? 'payEach' : 'unplayable';
  if (
    sentence.has(`(?:${GIVES}) (?:£?\\d\\S* )?(?:to )?(?:${OTHERS})`) ||
    sentence.word(others.from - 1) === 'to'
  )
    return 'payEach';
  return sentence.has(`collects? (?:${OTHERS})`) && wayOf(sentence, at) === 'in'
    ? 'collectFromEach'
    : undefined;
}

/** Free Parking may have another name on this board. */
function paysThePot(sentence: Sentence, { squares }: Setting): boolean {
  if (sentence.has(`${POT}|(?:puts?|places?) £?\\d+ (?:on|onto)`)) return true;
  const payee = sentence.find('(?:to|in|into|on) (?:the )?([^.,]+)');
  const written = payee ? keyOf(sentence.written(payee.from, payee.to)) : '';
  return (
    !sentence.has('bank') &&
    squares.some(({ kind, name }) => kind === 'freeParking' && written.endsWith(keyOf(name)))
  );
}

function partyOf(sentence: Sentence, at: number, setting: Setting): Reading & { hint?: MoneyKind } {
  const between = betweenPlayers(sentence, at);
  if (between === 'unplayable') return { fault: 'a card cannot have every player deal with the bank' };
  if (between) return { hint: between };
  if (
    sentence.has(
      '(?:to|from|pay) (?:another|any|a|1|the (?:next|previous|richest|poorest)) player|player (?:on|to) (?:your|the) (?:left|right)',
    )
  )
    return { fault: 'a card can deal with the bank or with every player, but not with one player' };
  const way = wayOf(sentence, at);
  const bank = sentence.has('bank(?! error)');
  if (
    way === 'in' &&
    sentence.has(`(?:from|on|in) (?:the )?(?:free parking|pot)|collects? (?:the )?(?:fines|free parking)`)
  )
    return { fault: 'a card cannot pay out of the Free Parking pot' };
  if (way !== 'out') return way ? { hint: 'receive', loose: !bank } : {};
  if (paysThePot(sentence, setting)) return { hint: 'fine' };
  return bank ? { hint: 'pay' } : { hint: sentence.has(PENALTY) ? 'fine' : 'pay', loose: true };
}

/** The payment that a sentence orders, or as much of one as it gives. */
export function readMoney(sentence: Sentence, setting: Setting): Reading | undefined {
  const repairs = readRepairs(sentence);
  if (repairs) return repairs;
  const amounts = amountsOf(sentence);
  if (amounts.length > 1) return { fault: 'it names more than one amount' };
  const amount = amounts.length > 0 ? figureOf(amounts[0].groups[0]) : undefined;
  const choice = amount === undefined ? undefined : readOtherDeck(sentence, setting);
  if (choice && amount !== undefined) {
    const { deck, remark } = choice;
    return deck
      ? { effect: { kind: 'fineOrDraw', amount, deck }, remark }
      : { fault: 'the deck to draw from is not on the board' };
  }
  const { hint, ...party } = partyOf(sentence, amounts[0]?.from ?? sentence.length, setting);
  if (amount === undefined && sentence.has('repairs?')) return { hint: 'repairs' };
  if (!hint) return party.fault ? party : undefined;
  return amount === undefined ? { hint, ...party } : { effect: { kind: hint, amount }, ...party };
}
