import { t } from '../shared/language';
import { refusalAt } from './json';

/** Twice what the largest board holds. */
const MAX_VALUES = 20_000;
const CHARACTERS_TO_A_VALUE = 100;
const MAX_DEPTH = 16;

/**
 * Refuses JSON of absurd size before a schema sees it, since a schema lists every fault at a kilobyte each.
 * The blame goes to the list or the text that weighs most.
 */
export function checkBulk(file: string, json: unknown, within: PropertyKey[] = []): void {
  const path = [...within];
  let total = 0;
  let heaviest = { weight: 0, place: within, size: 0, unit: '' };
  const weigh = (weight: number, size: number, unit: string): void => {
    if (weight > heaviest.weight) heaviest = { weight, place: [...path], size, unit };
    if ((total += weight) > MAX_VALUES)
      throw refusalAt(
        file,
        heaviest.place,
        t('far too large, with {size, number} {unit, select, characters {characters} other {entries}}', {
          size: heaviest.size,
          unit: heaviest.unit,
        }),
      );
  };
  const visit = (value: unknown): void => {
    if (typeof value === 'string') weigh(value.length / CHARACTERS_TO_A_VALUE, value.length, 'characters');
    if (typeof value !== 'object' || value === null) return;
    if (path.length > MAX_DEPTH)
      throw refusalAt(file, path.slice(0, within.length + 1), t('nested far too deeply'));
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    weigh(length, length, 'entries');
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      visit(item);
      path.pop();
    }
  };
  visit(json);
}
