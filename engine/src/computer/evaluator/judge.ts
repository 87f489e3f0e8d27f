import type { Table } from '../../model/game';
import { estateOf, type Estate } from './estate';
import { describePlayers, describeTable } from './inputs';
import {
  createPass,
  HIDDEN,
  run,
  kindOfGame,
  TABLE_INPUTS,
  tableBias,
  type Evaluator,
  type Network,
} from './network';
import { surveyOf, type Survey } from './survey';
import weights from './weights.json';

/** As `npm run train` left it. */
export const TRAINED: Evaluator = {
  duel: Float64Array.from(weights.duel),
  crowd: Float64Array.from(weights.crowd),
};

/** The network, set to one table. It looks at no open question but a debt, which it takes as paid. */
export interface Judge {
  network: Network;
  survey: Survey;
  bias: Float64Array;
}

const tableInputs = new Float64Array(TABLE_INPUTS);
const pass = createPass();

export function judgeOf(table: Table, evaluator: Evaluator): Judge {
  const survey = surveyOf(table);
  const network = evaluator[kindOfGame(survey.tokens.length)];
  const bias = new Float64Array(HIDDEN);
  describeTable(survey, tableInputs);
  tableBias(network, tableInputs, bias);
  return { network, survey, bias };
}

/** By seat, the chances if those still in held these estates and this cash. */
export function chancesWith(
  { network, survey, bias }: Judge,
  estates = survey.estates,
  cash = survey.cash,
): number[] {
  const { tokens, table } = survey;
  describePlayers(survey, estates, cash, pass.inputs);
  run(network, bias, tokens.length, pass);
  const chances = table.players.map(() => 0);
  for (let index = 0; index < tokens.length; index++) chances[tokens[index].seat] = pass.chances[index];
  return chances;
}

/** The estates of those still in, if the deeds of two seats passed to `owners`. */
export function estatesWith({ survey }: Judge, owners: number[], one: number, other: number): Estate[] {
  const { table, yields, tokens, estates } = survey;
  return tokens.map(({ seat }, index) =>
    seat === one || seat === other ? estateOf(table, yields, owners, seat) : estates[index],
  );
}

/** The cash of those still in, after a payment. Either party may be the bank. */
export function cashWith({ survey }: Judge, payer: number, payee: number, amount: number): number[] {
  return survey.tokens.map(
    ({ seat }, index) => survey.cash[index] + (seat === payer ? -amount : seat === payee ? amount : 0),
  );
}
