import { t } from '@property-tycoon/engine/internal';
import Papa from 'papaparse';
import { RefusedFile } from '../../shared/refused-file';
import { Allowance, checkLimit } from './limits';
import type { Report } from './report';
import { Sheet } from './sheet';

const MAX_STRAY_QUOTES = 200;
const SAMPLE_LENGTH = 50_000;
/** As Excel and LibreOffice show one, in any language. */
const FORMULA_ERROR = /^(?:#[¡¿]?\p{Lu}[\p{Lu}\d/_]+[!?]|#N\/?[ADV]|#GETTING_DATA|Err:\d{3})$/u;

function delimiterOf(text: string): string {
  // Titles and blank lines would count against every delimiter.
  const lines = text.slice(0, SAMPLE_LENGTH).match(/^.*[,;\t|].*$/gm) ?? [];
  return Papa.parse(lines.join('\n'), { delimitersToGuess: [',', ';', '\t', '|'], preview: 1 }).meta
    .delimiter;
}

function checkLines(file: string, text: string): void {
  for (let start = 0, lines = 1; start < text.length; lines++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    checkLimit(file, 'lineLength', end - start);
    checkLimit(file, 'lines', lines);
    start = end;
  }
}

function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\r\n '.includes(text[end - 1])) end--;
  const lineEnd = text.slice(end, end + SAMPLE_LENGTH * 2).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

/** Undoes what a trip through the wrong encoding does to a pound sign, and Excel's way of forcing text. */
function mended(field: string): string {
  return field.replace(/(?:Ã‚)?Â£|¬£|(?:\ufffd|ï¿½)+(?= ?\d|$)/g, '£').replace(/^="(.*)"$/, '$1');
}

export function readCsv(file: string, source: string, report: Report): Sheet {
  let text = withoutBlankEnd(source);
  checkLines(file, text.includes('\n') ? text : (text = text.replaceAll('\r', '\n')));
  text = text.replace(/\r+\n?/g, '\n').replace(/^ï»¿/, '');
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  const delimiter = declared?.[1] ?? delimiterOf(text);
  // A space before an opening quotation mark would make it plain text.
  text = text.slice(declared?.[0].length).replace(/([,;]) {1,8}"(?=[^"\n]*"\s*(?:[,;]|$))/gm, (all, mark) => {
    return mark === delimiter ? `${delimiter}"` : all;
  });

  const sheet = new Sheet(file, report);
  const allowance = new Allowance(file);
  let number = 0;
  const addRow = (fields: string[]): void => {
    number++;
    for (const [column, field] of fields.entries()) {
      if (field === '') continue;
      const text = mended(field.trim());
      sheet.add(number, { column, text, broken: FORMULA_ERROR.test(text) }, allowance, fields.length);
      if (text.includes('\0') && /[^\s\0]/.test(text))
        sheet.at(number, column).refuse(t('the cell holds a stray NUL character: type it again'));
    }
  };

  /** Returns where the first row with a stray quotation mark starts, which would swallow the rows after it. */
  const addSoundRows = (input: string): number | undefined => {
    let [start, stray] = [0, false];
    Papa.parse<string[]>(input, {
      delimiter,
      newline: '\n',
      fastMode: false,
      step: ({ data, errors, meta }, parser) => {
        stray = errors.length > 0;
        if (stray) return parser.abort();
        addRow(data);
        start = meta.cursor;
      },
    });
    return stray ? start : undefined;
  };

  for (let strays = 0, start; (start = addSoundRows(text)) !== undefined; strays++) {
    if (strays === MAX_STRAY_QUOTES || text.length > SAMPLE_LENGTH * 10)
      throw new RefusedFile(sheet.at(number + 1).name, [t('a quotation mark is not closed')]);
    const end = text.indexOf('\n', start) + 1 || text.length;
    addRow(text.slice(start, end).split(delimiter));
    sheet.at(number).warn(t('a quotation mark is out of place, so it is read as plain text'));
    text = text.slice(end);
  }
  return sheet;
}
