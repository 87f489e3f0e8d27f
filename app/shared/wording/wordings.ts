// All the English that the card reader knows. In a wording, [a] is optional, (a|b) is a choice, a word in
// capitals is one of the PHRASES or a blank to fill, … is a few words of story, ^ lets a story lead straight in,
// and {a} is a regular expression. docs/make-your-own-board.md has examples.

import type { CardEffect } from '@property-tycoon/engine';

export const PHRASES = {
  YOU: '(you|youre|youve|[the] (player|players token|player token|token)) [must|will|now|have to|has to|need to] [have|has|are|is] [been|just]',
  PAY: '(pays?|{(?<!are |is |been |get )}paid|gives?|donates?|owes?|spends?|spent|loses?|lost|forfeits?|[get] charged|contribute|hand over) [back|out]',
  GET: '(collects?|collected|receives?|received|gets?|got|gains?|wins?|won|earns?|earned|inherits?|inherited|finds?|found|claim|awarded|takes? {(?!\\d)})',
  GIVES: '[must|will|each|has to] (pays?|gives?|owes?|awards?|refunds?|sends?|hands?)',
  ME: '(you|[the] player)',
  BANK: '[the] bank',
  POT: '([the] (free parking|@pot) [pot|square|space]|the (pot|middle|centre|center|kitty|jackpot) [of the board])',
  OTHERS:
    '((each|every|all) [of] [the|your] [other] (players?|opponents?|rivals?)|everyone [else]|everybody [else]|[the] other players|your opponents)',
  BILL: '(fees?|bills?|tax|taxes|charges?|premium|costs|expenses|fare|toll|dues)',
  FINE: '(fines?|penalty)',
  WINDFALL:
    '(refund|rebate|dividends?|prize [money]|bonus|reward|inheritance|winnings|grant|tax credit|(bank|savings) interest|(birthday|pocket) money)',
  GIFT: '(WINDFALL|interest|compensation|money|wages|allowance|note)',
  PAYDAY: 'pay (day|rise|raise|cheque|check|packet)',
  DEMAND: '(bill|demand|invoice|(parking|speeding) ticket)',
  NO_DEBT: '{(?![^.]*(?:debts?|overdraft|arrears|invoice|loss|in (?:[a-z]+ )?(?:bills|fines|tickets)) )}',
  WHY: '((for|in|on|at|as|towards?|because|after|down|under) …|NOW)',
  WHAT: '{(?!(?:up|at|them|him|her|about|over|under|around|day|rise|raise|cheque|check|packet|slip|cut|increase) )}…',
  SORT: '[an?|your] [{(?![a-z ]*? (?:the|an?|your) |(?:cancelled|waived|denied|missed|refunded|avoided|dodged|appearance) )}…]',
  EACH: '(per|an?|each|[for|on] (each|every)|for an?)',
  HOUSE: 'houses? [you own|owned]',
  HOTEL: 'hotels? [you own|owned]',
  AND: '[,|.] [and|plus]',
  MOVE: '(advances?|go|goes|moves?|moved|proceeds?|travel|head|jump|fly|walk|run|ride|sail|drive|hurry|rush|skip|teleport|sent|taken|make your way) [[your|their|the] (token|piece|counter)]',
  TRIP: '(take|catch|go on|go for) (an?|the) (trip|ride|walk|stroll|train|bus|taxi|flight)',
  NOW: '(directly|straight|immediately|now|direct)',
  ON: '(forwards?|ahead|on|over|clockwise)',
  BACK: '(back|backwards?|anticlockwise)',
  SQUARES: '(spaces?|squares?|steps?|places?|tiles?)',
  NEAREST: '(MOVE [NOW] [ON]|TRIP) to [the] (nearest|next|closest)',
  TURNS: '(turns?|go|goes)',
  PASS: '(pass|passes|passing|passed) [by|over|through] (go|start|@go)',
  SALARY: '(collects?|collecting|receives?|receiving|get|take) [your|the|a] (WAGE [salary]|salary)',
  NOT: '(do not|dont|does not|doesnt|without)',
  DAY: '[an?|the] ({(?:mon|tues|wednes|thurs|fri|satur|sun|week)days? }|weekends?)',
  OWNED: '[if [it is|its] [already] owned [,]]',
};

/** The orders that a card can give. Each may begin with YOU. An earlier wording has first claim on the words. */
export const ORDERS: Record<CardEffect['kind'], string[]> = {
  repairs: [
    '[PAY [… of|for …|BANK]] PER_HOUSE [EACH] HOUSE AND [PAY] PER_HOTEL [EACH] HOTEL [to BANK] [WHY]',
    '[PAY] [EACH] HOUSE [,] [PAY|costs?] PER_HOUSE AND [EACH] HOTEL [,] [PAY|costs?] [,] PER_HOTEL',
    '[PAY] PER_HOUSE EACH (building [you own]|house (and|or) [EACH] HOTEL)',
    '[PAY] PER_HOTEL EACH HOTEL AND [PAY] PER_HOUSE EACH HOUSE',
  ],
  fineOrDraw: [
    '[either] PAY [a] [FINE of] SUM [FINE] [,] or [else] (take|draw|pick) [an?] [card] [from] [the] DECK [card|deck] [instead]',
    '[either] (take|draw|pick) [an?] DECK [card] [,] or PAY [a] [FINE of] SUM [FINE]',
  ],
  collectFromEach: [
    'GET [… of] SUM [each] (from|off) OTHERS [WHY]',
    'OTHERS GIVES (ME SUM|SUM to ME) [each] [WHY]',
  ],
  payEach: ['PAY (OTHERS SUM|SUM [each] to OTHERS) [each] [WHY]', 'OTHERS GET SUM from ME'],
  fine: [
    '[if fine paid , YOU] (PAY|puts?|places?|add) [a] SUM [FINE] (to|on|in|into|onto) POT [WHY]',
    'SUM goes (to|on|in|into) POT',
    '(add|pay) to POT SUM',
    '(PAY|GET) [an?|the|your] (SUM […] FINE|[…] FINE [of|,] SUM) [WHY]',
    '[get] fined SUM [WHY]',
    '(SORT FINE [of|,] SUM|[a] SUM FINE) [WHY]',
  ],
  pay: [
    'PAY [an?|the|your] SUM [[…] (BILL|FINE|note)] [to (BANK|…)] [WHY]',
    '(PAY [to] BANK|(pays?|owes?) WHAT) [of|,] SUM [to BANK] [WHY]',
    'GET an? (SUM […] DEMAND|[…] DEMAND (for|of) SUM)',
    'BANK (collects|takes|charges|receives) [ME] SUM [from ME] [WHY]',
    'SORT BILL [of|,] SUM',
    '^ costs? [you] SUM [to …|WHY]',
    '- SUM',
  ],
  receive: [
    'NO_DEBT (GET|(are|is|get) (paid|given)) [an?|your] SUM [[…] (GIFT|fee)] [back] [from (BANK|…)] [WHY]',
    'NO_DEBT (collects?|receives?|received) (from BANK|WHAT) [of|,] SUM [from BANK]',
    'GET interest on NUMBER … [,] SUM',
    'BANK GIVES (ME [… of] SUM|SUM [to ME]) [GIFT] [WHY]',
    '^ ((pays|gives|leaves|sends) you [… of]|pays? out) SUM [[…] GIFT] [WHY]',
    '((SORT WINDFALL|interest|PAYDAY) [of|,] SUM|[a] SUM WINDFALL)',
    'your […] (policy|shares|bonds?|investments?) pays? SUM',
    '(SUM from BANK|+ SUM)',
  ],
  jailCard: [
    '[GET an?] get out of (jail|@jail|{(?!tax|debt|fine|bill|pay)}…) [for] [,] free [card]',
    '(keep|use) this card [,] [and use it] to (leave|get out of|escape) jail [free]',
    '(retained|kept) by the player until (needed|required|used)',
    '(get out of jail|jail free|jail) card',
  ],
  goToJail: [
    '(MOVE [NOW] [BACK]|NOW|off) to (jail|@jail) [NOW] [(for|because) …]',
    '(jailed|imprisoned|(thrown|put) (in|into) jail) [for …]',
  ],
  nearest: ['NEAREST ([railway|train] station|railroad|railway)', 'NEAREST utility [company]'],
  back: [
    '([MOVE|step] BACK|retreat) [by] COUNT [SQUARES]',
    '(MOVE|take) (COUNT SQUARES BACK|- COUNT SQUARES)',
  ],
  forward: [
    '([MOVE|step] (forwards?|ahead)|MOVE on|advances?) [by] COUNT [SQUARES]',
    '(MOVE COUNT SQUARES [ON]|take COUNT steps ON)',
  ],
  nothing: ['nothing happens [on the board]'],
  missTurns: [
    '(miss|misses|skips?|loses?|sit out) (a|[your|their|the] [next] [COUNT]) TURNS [(for|while) …]',
  ],
  backTo: ['([MOVE] [NOW] BACK|returns?|retreat) [NOW] to PLACE'],
  advance: ['(MOVE [NOW] [ON] [NOW] to|TRIP (to|on|along)|visit|on your way to) PLACE [NOW]'],
};

/** The order's effect with the rider applied, or false if the two do not go together. */
type Rider = (effect: CardEffect, count?: number) => CardEffect | false;

const after =
  (...kinds: CardEffect['kind'][]): Rider =>
  (effect) =>
    kinds.includes(effect.kind) && effect;
const raised =
  (to: 'station' | 'utility'): Rider =>
  (effect, times = 2) =>
    effect.kind === 'nearest' && effect.to === to && { ...effect, times };

/** Words that may stand beside an order. Most say what the rules do anyway. */
export const RIDERS: [rider: Rider, ...wordings: string[]][] = [
  [
    after('goToJail', 'back', 'backTo'),
    'NOT (PASS [(or|and) SALARY]|SALARY [if you PASS]|collect)',
    'with no salary',
  ],
  [
    after('advance', 'forward', 'nearest'),
    '(if|when|as|should|on) [YOU|they|it] PASS [on the way] [,] [then] [YOU|they] SALARY',
    'SALARY [,] (if|when|as|for|on) [YOU|they] (PASS|pass)',
  ],
  [
    after('advance', 'backTo', 'nearest'),
    'if [it is|its|[the] (railroad|station|utility|property) is] (unowned|not owned) [,] you (may|can) buy it [from BANK]',
    'OWNED pay [[the] owner] [the] (usual|normal) rent',
  ],
  [
    raised('station'),
    'OWNED pay [[the] (owner|wonder)] (double|twice|COUNT (times|x)) [the] [usual|normal] [rent|rental] [to which (they are|(he|she|he per she|he or she) is) otherwise entitled] OWNED',
  ],
  [
    raised('utility'),
    'OWNED [(throw|roll) [the] dice and] pay [[the] owner] [a total [of]] COUNT (times|x) [the|your] (dice [roll|total]|roll|throw|(amount|number) (thrown|rolled|shown) [on the dice])',
  ],
  [
    after('jailCard'),
    '(this card (may|can) be kept|(keep|retain) [this card|this|it]) until [it is] (needed|required|used|you need it) [[,] or (sold|traded) [(or|per) (sold|traded)]]',
    '(keep|retain) this card {(?=\\. |$)}',
    'no resale [or trade] value',
  ],
  [
    (effect) => effect.kind === 'advance' && effect.to === 1 && effect,
    '(collect|collecting) [your|the] salary',
  ],
  [after('fine'), 'with no choice'],
];

/** What an action may say in place of an order, where the card's text gives it. */
export const POINTERS: [rider: Rider, ...wordings: string[]][] = [
  [
    (effect) => effect,
    '(as|see|per|follow) [per|on] [the] (card|description|text|above|written|stated|described) [says|text]',
    'same',
  ],
  [after('jailCard'), '[YOU] (keeps?|retains?) [this|the] card'],
  [after('repairs'), '[YOU] PAY (money [to BANK]|BANK|[for] repairs)'],
  [
    after('advance', 'backTo', 'back', 'forward', 'nearest', 'goToJail'),
    '[YOU] MOVE [to [the] (location|square)]',
  ],
  [after('advance', 'forward', 'nearest'), '[YOU] MOVE ON'],
  [
    (effect) => (effect.kind === 'advance' ? { ...effect, kind: 'backTo' } : after('back', 'backTo')(effect)),
    '[YOU] MOVE BACK',
  ],
];

const ACTOR =
  '(everyone|everybody|anyone|anybody|someone|somebody|nobody|whoever|rivals?|neighbou?rs?|owners?|landlords|others|person|people|leader|winner|loser|banker|richest|poorest|youngest|oldest|they)';
const VERB =
  '(pays?|collects?|receives?|gets?|gives?|takes?|draws?|pick|choose|rolls?|throws?|moves?|go|goes|advances?|miss|skip|loses?|swap|switch|trade|steal|send|keep|return|sell|buy|build|mortgage|discard|remove|demolish|forfeit|surrender|stay|wait|play|put|hand|gain|destroy|upgrade|change|bring|use)';
const MULTIPLE = '(twice|thrice|half|halved|{(?:doubl|tripl|trebl|quadrupl|multipl)[a-z]+ })';
const THING =
  '((a|another|this|that|the|your|top|next|free|extra|new|more|NUMBER) cards?|{(?<!wrong )}turns?|a go|goes|spaces?|squares?|places|positions?|rents?|jail|{(?<!move )}houses?|hotels?|property|properties|deeds?|streets|stations|utility|utilities|tokens?|salary|cash|money|everything|nothing|again|doubles?|half|PASS|to go|the pot|free parking|(back|forwards?) (NUMBER|END)|@deck)';

/** A … stands for none of these, since they would change the order that they are part of. */
export const RULE_WORDS = `(${ACTOR}|players?|opponents?|each|every|all|both|any|per|apiece|them|if|unless|long as|condition|case of|correct|{(?<=on )(?=an? |[a-z]+s )}DAY|{[a-z]+e[dn] }(from|off)|off your|when|whenever|until|while|or|but|then|not|no|never|dont|only|may|can|who|where|another|other|either|next|later|left|right|opposite|choice|choose|${MULTIPLE}|times|x|plus|minus|less|more|extra|again|own|owned|rent|bail|jail|salary|{(?<!birthday |christmas |credit |bank )}cards?|turns?|go|round|lap|game|dice|die|roll|throw|move|advance|miss|skip|lose|draw|take|pay|collect|receive|buy|sell|swap|avoid|continue|mortgaged|houses|hotels|stations|streets|property|properties|deeds?|spaces?|squares?|pot|free parking|an? (house|hotel|station|street|utility) END|NUMBER)`;

/**
 * What is left of a card is its story, unless it has one of these. In them, _ is a word of the order, ~ is a
 * word of a rider, and * is any run of words within a clause.
 */
export const NOT_STORY = [
  // Another actor.
  '(players?|opponents?)',
  `{(?<!(?:with|for|of) [a-z ]*)}${ACTOR} [else] (${VERB}|must|may|also|(does|do) (so|too|the same)|too|END)`,
  'START (the|your|an?|all|{[a-z]+[^s ]s }) * and _',
  '(START ((all|each|every|any) *|girls|boys|ladies|men|women|children|kids|adults|students|parents|mums?|dads?|* tokens?)|{[a-z]*owners }) , _',
  'START (choose|nominate|select|pick (an?|one)|[the] (whoever|anyone|anybody|(first|last) to|{(?!(?:inter|harv|cont|prot|requ|arr|for)est)[a-z]+[a-z][a-z]est (?=,|at |in |of |here |one )}) * , _)',
  // A condition, or a multiplier.
  '(if|unless|instead|otherwise|optional|exempt|per|(for|on) (each|every)|(is|are) (doubled|tripled|halved)|only ,|(flip|toss) a coin|PASS|(NUMBER|half) of your|times (the|your)|(fewer|less|more) than NUMBER)',
  'START {(?!feeling |guess |what |why |how )}* ? ** _',
  'START (on|at) DAY * , _',
  'START (when|whenever|until|provided|providing|should|only|once|either|or|except|assuming|each time|every time|next time|not|never END)',
  'START (for|with|without|on|at|in|by|after|before|while|as long as|those) * (NUMBER|doubles?|PASS|jail|own|houses|hotels|stations|an? (house|hotel|station) END)',
  'START (odd|even|heads|tails|wearing|sing|dance|tell|name|answer|guess|spell|recite|stand|do|say) ** _',
  // A second order.
  `START [and|then|also|now|next] [YOU] [also|may|can|cannot|cant|NOT] ${VERB} * ${THING}`,
  `START [and|then|also|now] [YOU] [may|may not|cannot|cant] ${VERB} [an?|on] [NUMBER|it|them|that|this] END`,
  '(_|~) [,] (and|or|but|then|plus|also) {(?![_~]|then [_~])[^ ]+ }',
  '((next|this|extra|another|free|NUMBER) (turns?|go|goes|rolls?|throws?|rounds|laps?)|NUMBER SQUARES|dice|a die|your turn (ends|is)|this card|no (rent|bail)|rent free|rents|(in|to) jail|mortgaged|rest of the game|from now on)',
  // A change to the order just given.
  `_ ** (${MULTIPLE}|NaN|must|only|nothing|too END|valid|expires|allowed|START no|each|apiece|same|also|then|repeat|x|kidding|joking|ignore|cancel|cancelled|split|share|shared|rent|free|yours|START (${VERB}|do so|so does|so do|again))`,
  `(_|~) [,] * ${RULE_WORDS}`,
  `${RULE_WORDS} * {(?<!and |so )}_`,
];

/** An order starts a clause, or follows one of these nouns with its full stop left out. */
export const BEFORE_ORDER =
  '{(?:(?<=^|[.,?_~] |\\b(?:and|then|so|now|please|bill|fees?|repairs|refund|matures|favou?r) )|(?<= )(?<!that |wish |hope |think |dream |pretend |imagine )(?=you ))}[YOU]';
export const AFTER_ORDER = '{(?=[.,?_~]|and |then |$)}';
export const AFTER_RIDER = '{(?=[.,?_~]|and |do |dont |on your way|$)}';
export const BEFORE_SQUARE =
  '((MOVE|NOW|ON|BACK|returns?|retreat|way) to|TRIP (to|on|along)|visit|pass|out of) [the]';

/** What a card may call a square, whatever its name on the board. */
export const ROLES: Record<string, string[]> = {
  go: ['Go', 'Start', 'Beginning'],
  jail: ['Jail', 'Just visiting'],
  freeParking: ['Free Parking'],
};
