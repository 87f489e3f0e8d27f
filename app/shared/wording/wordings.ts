// All the English that the card reader knows. In a wording, [a] is optional, (a|b) is a choice, a word in
// capitals is one of the PHRASES or a blank to fill, … is a few words of story, and {a} is a regular expression.
// Other languages come here through the glossary, so a few wordings have their order of words.

import type { CardEffect } from '@property-tycoon/engine';

export const PHRASES = {
  YOU: '(you|youre|youve|[the] (player|players token|player token|token)) [must|will|now|have to|has to|need to] [have|has|are|is] [been|just]',
  PAY: '(pays?|{(?<!are |is |been |get )}paid|gives?|donates?|owes?|spends?|spent|loses?|lost|forfeits?|[get] charged|contribute|hand over) [back|out]',
  GET: '(collects?|collected|receives?|received|gets?|got|gains?|wins?|won|earns?|earned|inherits?|inherited|finds?|found|claim|awarded|takes? {(?!\\d)})',
  GIVES: '[must|will|each|has to] (pays?|gives?|owes?|awards?|refunds?|sends?|hands?)',
  ME: '(you|[the] player)',
  BANK: '[the] bank',
  POT: '([the] (free parking|@pot) [pot|square|space]|[the] (pot|middle|centre|center|kitty|jackpot) [of the board])',
  OTHERS:
    '((each|every|all) [of] [the|your] [other] (players?|opponents?|rivals?)|everyone [else]|everybody [else]|[the] other players|your opponents)',
  BILL: '(fees?|bills?|tax|taxes|charges?|premium|costs?|expenses|fare|toll|dues)',
  FINE: '(fines?|penalty)',
  WINDFALL:
    '(refund|rebate|dividends?|prize [money]|bonus|reward|inheritance|winnings|grant|tax credit|(bank|savings) interest|(birthday|pocket) money)',
  GIFT: '(WINDFALL|interest|compensation|money|wages|allowance|note)',
  PAYDAY: 'pay (day|rise|raise|cheque|check|packet)',
  DEMAND: '(bill|demand|invoice|(parking|speeding) ticket)',
  NO_DEBT: '{(?![^.]*(?:debts?|overdraft|arrears|invoice|loss|in (?:[a-z]+ )?(?:bills|fines|tickets)) )}',
  WHY: '((for|in|on|at|as|towards?|because|after|down|under) …|NOW)',
  FROM: '(from|off|of)',
  WHAT: '{(?!(?:zzz |the |your |of |to |an? )+[^a-z])(?!(?:up|at|them|him|her|about|over|under|around|day|rise|raise|cheque|check|packet|slip|cut|increase) )}…',
  SORT: '[an?|your] [{(?![a-z ]*? (?:the|an?|your) |(?:cancelled|waived|denied|missed|refunded|avoided|dodged|appearance) )}WORD [WORD] [WORD]]',
  GIVER: '((an?|the|your) WORD [WORD] [WORD] [of …]|WORD)',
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
  NEAREST: '(MOVE [you] [NOW] [ON]|TRIP) to [the] (nearest|next|closest)',
  TURNS: '(turns?|go|goes)',
  PASS: '(pass|passes|passing|passed) [by|over|through] [the] (go|start|@go)',
  SALARY: '(collects?|collecting|receives?|receiving|get|take) [you] [your|the|a] (WAGE [salary]|salary)',
  NOT: '(do not|dont|does not|doesnt|without)',
  DAY: '[an?|the] ({(?:mon|tues|wednes|thurs|fri|satur|sun|week)days? }|weekends?)',
  OWNED: '[if [it is|its] [already] owned [,]]',
};

/** The orders that a card can give. Each may begin with YOU. An earlier wording has first claim on the words. */
export const ORDERS: Record<CardEffect['kind'], string[]> = {
  repairs: [
    '[PAY [… of|for …|BANK]] PER_HOUSE [EACH] HOUSE AND [PAY] PER_HOTEL [EACH] HOTEL [to BANK] [WHY]',
    '[PAY [to BANK] [,]] [EACH] HOUSE [,] [PAY|costs?] PER_HOUSE AND [PAY] [EACH] HOTEL [,] [PAY|costs?] [,] PER_HOTEL',
    '[PAY] PER_HOUSE EACH (building [you own]|house (and|or) [EACH] HOTEL)',
    '[PAY] PER_HOTEL EACH HOTEL AND [PAY] PER_HOUSE EACH HOUSE',
  ],
  fineOrDraw: [
    '[either] PAY [a] [FINE of] [-] SUM [FINE] [,] or [else] (take|draw|pick) [an?] [card] [FROM] [the] [deck] DECK [card|deck] [instead]',
    '[either] (take|draw|pick) [an?] DECK [card] [,] or PAY [a] [FINE of] SUM [FINE]',
  ],
  collectFromEach: [
    'GET [you] ([… of] SUM [each] FROM OTHERS|FROM OTHERS [each] SUM) [WHY]',
    'OTHERS GIVES (ME [each] SUM|SUM to ME) [each] [WHY]',
  ],
  payEach: ['PAY [you] ([to] OTHERS [each] SUM|SUM [each] to OTHERS) [each] [WHY]', 'OTHERS GET SUM from ME'],
  fine: [
    '[if [the] fine [is] paid [,] [YOU]] (PAY|puts?|places?|add) [a] [FINE of] SUM [FINE] (to|on|in|into|onto) POT [WHY]',
    'SUM goes (to|on|in|into) POT',
    '(add|pay) to POT SUM',
    '(PAY|GET) [you] [an?|the|your] (SUM […] FINE|[…] FINE [of|,] SUM) [WHY]',
    '[get] fined SUM [WHY]',
    '(SORT FINE [for …] [of|,] [-] SUM|[a] SUM FINE) [WHY]',
  ],
  pay: [
    'PAY [you] [an?|the|your] SUM [[…] (BILL|FINE|note)] [to BANK|[to] the hospital] [WHY|of [the] BILL […]]',
    '(PAY [to] BANK|(pays?|owes?) [you] WHAT) [of|,] [-] SUM [to BANK] [WHY]',
    'GET an? (SUM […] DEMAND|[…] DEMAND (for|of) SUM)',
    'BANK (collects|takes|charges|receives) [ME] SUM [from ME] [WHY]',
    'SORT BILL [of|,] SUM',
    'GIVER costs? [you] SUM [to …|WHY]',
    '- SUM',
  ],
  receive: [
    'NO_DEBT (GET|(are|is|get) (paid|given)) [you] [an?|your] SUM [[…] (GIFT|fee)] [back] [FROM BANK|from …] [WHY]',
    'NO_DEBT (collects?|receives?|received) [you] (FROM BANK|WHAT) [of|,] SUM [from BANK]',
    'GET interest on NUMBER … [,] SUM',
    'BANK GIVES (ME [… of|an? GIFT ,] SUM|SUM [to ME]) [GIFT] [WHY]',
    'GIVER ((pays|gives|leaves|sends) you [… of]|pays? out) SUM [[…] GIFT] [WHY]',
    '((SORT WINDFALL|interest|PAYDAY) [of|,] SUM|[a] SUM WINDFALL)',
    '(from|of) [the|a] sale of … YOU GET SUM',
    'your […] (policy|shares|bonds?|investments?) pays? SUM',
    '(SUM from BANK|+ SUM)',
  ],
  jailCard: [
    '[GET [you] an?] get out of (jail|@jail|{(?!tax|debt|fine|bill|pay)}…) [for] [,] free [card]',
    '(keep|use) this card [,] [and use it] to (leave|get out of|escape) jail [free]',
    '(retained|kept) by the player until (needed|required|used)',
    '(get out of jail|jail free|jail) card',
  ],
  goToJail: [
    '(MOVE [you] [NOW] [BACK]|NOW|off) to [the] (jail|@jail) [NOW] [(for|because) …]',
    '(jailed|imprisoned|(thrown|put) (in|into) jail) [for …]',
  ],
  nearest: ['NEAREST ([railway|train] station|railroad|railway)', 'NEAREST [zzz|utility] utility [company]'],
  back: [
    '([MOVE|step] [you] BACK|retreat) [by|of] COUNT [SQUARES]',
    '[MOVE|take] [you] (COUNT SQUARES BACK|- COUNT SQUARES)',
  ],
  forward: [
    '([MOVE|step] (forwards?|ahead)|MOVE on|advances?) [by|of] COUNT [SQUARES]',
    '(MOVE [you] COUNT SQUARES [ON]|take COUNT steps ON)',
  ],
  nothing: ['nothing happens [on the board]'],
  missTurns: [
    '(miss|misses|skips?|loses?|sit out) [you] [your|their|the] [next|nearest] [COUNT] TURNS [(for|while) …]',
    'COUNT TURNS miss',
  ],
  backTo: ['([MOVE] [you] [NOW] BACK|returns?|retreat) [NOW] to PLACE', 'MOVE [you] to PLACE BACK'],
  advance: ['(MOVE [you] [NOW] [ON] [NOW] to|TRIP (to|on|along)|visit|on your way to) PLACE [NOW|forward]'],
};

/** Words that may stand beside an order of the kinds named. Most say what the rules do anyway. */
export const RIDERS: Record<string, string[]> = {
  'goToJail back backTo': [
    'NOT (PASS [(or|and) [NOT] SALARY]|SALARY [if you PASS]|collect)',
    'with no salary',
  ],
  'advance forward nearest': [
    '(if|when|as|should|on) [YOU|they|it] PASS [on the way] [,|.] [then] [YOU|they] SALARY',
    'SALARY [,] (if|when|as|for|on) [YOU|they] (PASS|pass)',
  ],
  'advance backTo nearest': [
    'if [it is|its|[the] (railroad|station|utility|property) is] (unowned|not owned) [,] you (may|can) buy it [from BANK]',
    'OWNED pay [[the] owner] [the] (usual|normal) rent',
  ],
  // These two raise the rent at the nearest of their kind.
  station: [
    'OWNED pay [[to] [the|its] (owner|wonder)] [the] (double|twice|COUNT (times|x)) [the] [usual|normal] [rent|rental] [to which (they are|(he|she|he per she|he or she) is) otherwise entitled] OWNED',
    'pay the rent x COUNT',
  ],
  utility: [
    'OWNED [(throw|roll) [the] dice and] pay [[the|its] owner] [a total [of]|the] COUNT (times|x) [of] [the|your] (dice [roll|total]|roll|throw|(amount|number) (thrown|rolled|shown) [on the dice])',
    'pay the dice x COUNT',
  ],
  jailCard: [
    '(this card (may|can) be kept|(keep|retain) [this card|this|it]) until [it is] (needed|required|used|you need it) [[,] or (sold|traded) [(or|per) (sold|traded)]]',
    '((keep|retain) this card {(?=\\. |$)}|no resale [or trade] value)',
  ],
  toGo: ['(collect|collecting) [your|the] salary'],
  fine: ['with no choice'],
};

/** What an action may say in place of an order of the kinds named, where the card's text gives it. */
export const POINTERS: Record<string, string[]> = {
  any: ['(same|(as|see|per|follow) [per|on] [the] (card|description|text|above|written|stated) [says|text])'],
  jailCard: ['[YOU] (keeps?|retains?) [this|the] card'],
  repairs: ['[YOU] PAY (money [to BANK]|BANK|[for] repairs)'],
  'advance backTo back forward nearest goToJail': ['[YOU] MOVE [to [the] (location|square)]'],
  'advance forward nearest': ['[YOU] MOVE ON'],
  'back backTo': ['[YOU] MOVE BACK'],
};

const ACTOR =
  '(everyone|everybody|anyone|anybody|someone|somebody|nobody|whoever|rivals?|neighbou?rs?|owners?|landlords|others|person|people|leader|winner|loser|banker|richest|poorest|youngest|oldest|they)';
const VERB =
  '(pays?|collects?|receives?|gets?|gives?|takes?|draws?|pick|choose|rolls?|throws?|moves?|go|goes|advances?|miss|skip|loses?|swap|switch|trade|steal|send|keep|return|sell|buy|build|mortgage|discard|remove|demolish|forfeit|surrender|stay|wait|play|put|hand|gain|destroy|upgrade|change|bring|use)';
const MULTIPLE = '(twice|thrice|half|halved|{(?:doubl|tripl|trebl|quadrupl|multipl)[a-z]+ })';
/** How a sentence that only tells something may begin. */
const OPENER =
  '(?:the|an?|your?|youre|youve|it|its|i|we|he|she|this|that|what|is|in|on|at|of|to|for|from|with|after|go|move|take|catch|follow|pay|collect|lost|won|found|sold|bought|caught|forgot|broke|got|[a-z]+(?:ed|ing|[^s]s))';
const THING =
  '((a|another|this|that|the|your|top|next|free|extra|new|more|NUMBER) cards?|{(?<!wrong )}turns?|a go|goes|spaces?|squares?|places|positions?|rents?|jail|{(?<!move )}houses?|hotels?|property|properties|deeds?|streets|stations|utility|utilities|tokens?|salary|cash|money|everything|nothing|again|doubles?|half|PASS|to go|the pot {(?!luck)}|free parking|(back|forwards?) (NUMBER|END)|@deck)';

/** A … stands for none of these, since they would change the order that they are part of. */
export const RULE_WORDS = `(${ACTOR}|players?|opponents?|each|every|all|both|any|per|apiece|them|and|if|unless|long as|condition|case of|correct|{(?<=on )(?=an? |[a-z]+s )}DAY|{[a-z]+e[dn] }(from|off)|off your|when|whenever|until|while|or|but|then|not|no|never|dont|only|may|can|who|where|another|other|either|next|later|left|right|opposite|choice|choose|${MULTIPLE}|times|x|plus|minus|less|more|extra|again|own|owned|rent|bail|jail|salary|{(?<!birthday |christmas |credit |bank )}cards?|turns?|go|round|lap|game|dice|die|roll|throw|move|advance|miss|skip|lose|draw|take|pay|collect|receive|buy|sell|swap|avoid|continue|mortgaged|{(?<!(?:the|zzz) )}(house|hotel|station|street|utility)|houses|hotels|stations|streets|property|properties|deeds?|spaces?|squares?|pot|free parking|NUMBER)`;

/** The traditional cards run these into their order, with no full stop. */
export const LEAD_IN =
  '(… matures|bank error [in your favou?r]|(it is|its) your birthday|you have (won|been elected) …|SORT (BILL|FINE|WINDFALL|night)|FINE for …|you are (assessed|billed) for (…|street repairs)|[street|WORD] (repairs|damage)|make [general] repairs (on|to) all [of] your (property|houses))';

/** A sentence with no order in it is story, unless it has one of these. A _ is an order, and * any run of words. */
export const NOT_STORY = [
  // Another actor.
  '(players?|opponents?)',
  `{(?<!(?:with|for|of) [a-z ]*)}${ACTOR} [else] (${VERB}|must|may|also|(does|do) (so|too|the same)|too|END)`,
  'START (choose|nominate|select|pick (an?|one)|whoever|anyone|anybody|[the] (first|last) to)',
  // A condition, or a multiplier.
  '(if|unless|instead|otherwise|optional|exempt|per|(for|on) (each|every)|(is|are) (doubled|tripled|halved)|only END|(flip|toss) a coin|PASS|(NUMBER|half) of your|times (the|your)|(fewer|less|more) than NUMBER)',
  '? ** _',
  'START (when|whenever|until|provided|providing|should|only|once|either|or|except|assuming|each time|every time|next time|never END)',
  'START (odd|even|heads|tails|wearing|sing|dance|tell|name|answer|guess|spell|recite|stand|do|say|beat|win|roll|throw|hop|jump|try) ** _',
  // A second order.
  `START [and|then|also|now|next] [YOU] [also|may|can|cannot|cant|NOT] ${VERB} * ${THING}`,
  `START [and|then|also|now] [YOU] [may|may not|cannot|cant] ${VERB} [an?|on] [NUMBER|it|them|that|this] END`,
  '((next|nearest|this|extra|another|free|NUMBER) (turns?|go|goes|rolls?|throws?|rounds|laps?)|NUMBER SQUARES|dice|a die|roll again|your turn (ends|is)|this card|(no|not) (rent|bail)|rent free|rents|(in|to) [the] jail|mortgaged|rest of the game|from now on)',
  // A change to the order just given.
  `_ ** (${MULTIPLE}|NaN|must|only|nothing|(too|first) END|valid|expires|allowed|START (no|not)|each|apiece|same|also|then|repeat|x|kidding|joking|ignore|cancel|cancelled|split|share|shared|rent|free|yours|START (${VERB}|do so|so does|so do|again))`,
];

/** What a reward may be for, known by its shape whatever its verb: a sentence with no subject, and then an object. */
export const TASK = `{(?<=^|[.?] )(?!${OPENER} )[a-z]+ }[up|down|out|round|around] (the|an?|your|his|her|us|me|like|dad|mum|[to|on|for] NUMBER) ** _`;

/** An order starts a clause, or follows a lead-in. */
export const BEFORE_ORDER =
  '{(?<=^|[.,?_~] |\\b(?:and|then|so|now|please|bill|fees?|repairs|refund|matures|favou?r) )}[YOU]';
export const AFTER_ORDER = '{(?=[.,?_~]|and |then |$)}';
export const AFTER_RIDER = '{(?=[.,?_~]|and |do |dont |on your way|$)}';
export const BEFORE_SQUARE =
  '((MOVE|NOW|ON|BACK|returns?|retreat|way|you) to|TRIP (to|on|along)|visit|pass|out of) [the]';
