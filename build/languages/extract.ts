// Finds every message in the source, and the words of the bundled boards and the season.

import { STANDARD_BOARD, type Board } from '@property-tycoon/engine';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { BOARD_CONTEXT, plainWordsOf } from '../../app/shared/boards/in-language';
import { messageKey } from '../../app/shared/language';
import { PLACES, SEASON_CONTEXT } from '../../app/shared/season/season';
import dayTrip from '../../assets/boards/day-trip.json';
import sandcastleBay from '../../assets/boards/sandcastle-bay.json';
import { filesUnder, ROOT } from '../bundles';

/** Each function that takes a message, and the place of the context among its arguments. */
const CONTEXT_PLACES: Record<string, number> = { t: 2, rich: 2, phrase: 1, message: 1 };
const DEFINED_IN = 'app/shared/language.ts';

export interface Use {
  english: string;
  context?: string;
  file: string;
  /** The names of the values that it is given, where the call spells them all out. */
  values?: string[];
}

export interface Message {
  english: string;
  context?: string;
  files: string[];
}

function valueNames(values: ts.Expression | undefined): string[] | undefined {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment))
    return undefined;
  return values.properties.map(({ name }) => (name as ts.Identifier).text);
}

export function usesIn(file: string, text: string): Use[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const uses: Use[] = [];
  const literal = (node: ts.Expression): string => {
    if (ts.isStringLiteralLike(node)) return node.text;
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
    throw new Error(`${file}:${line + 1}: a message and its context must be written out as plain strings.`);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const name = node.expression.text;
      if (Object.hasOwn(CONTEXT_PLACES, name)) {
        const context = node.arguments.at(CONTEXT_PLACES[name]);
        uses.push({
          english: literal(node.arguments[0]),
          context: context && literal(context),
          file,
          values: CONTEXT_PLACES[name] > 1 ? valueNames(node.arguments.at(1)) : undefined,
        });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return uses;
}

export function sourceUses(): Use[] {
  return ['engine/src', 'renderer', 'app']
    .flatMap((folder) => filesUnder(folder).sort())
    .map((file) => path.relative(ROOT, file).replaceAll(path.sep, '/'))
    .filter((file) => /\.tsx?$/.test(file) && file !== DEFINED_IN)
    .flatMap((file) => usesIn(file, readFileSync(path.join(ROOT, file), 'utf8')));
}

function boardUses(): Use[] {
  const boards = {
    'engine/src/boards': STANDARD_BOARD,
    'assets/boards/day-trip.json': dayTrip as Board,
    'assets/boards/sandcastle-bay.json': sandcastleBay as Board,
  };
  return Object.entries(boards).flatMap(([file, board]) =>
    plainWordsOf(board).map((english) => ({ english, context: BOARD_CONTEXT, file })),
  );
}

function seasonUses(): Use[] {
  return PLACES.flatMap((place) =>
    [place, ...place.challenges]
      .flatMap(({ words }) => Object.values<string>(words))
      .map((english) => ({ english, context: SEASON_CONTEXT, file: `assets/season/${place.host}.json` })),
  );
}

/** By `messageKey`, in the order of the source, which keeps a screen's messages together for a translator. */
export function allMessages(uses = [...sourceUses(), ...boardUses(), ...seasonUses()]): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const { english, context, file } of uses) {
    const key = messageKey(english, context);
    const files = new Set(messages.get(key)?.files).add(file);
    messages.set(key, { english, context, files: [...files] });
  }
  return messages;
}
