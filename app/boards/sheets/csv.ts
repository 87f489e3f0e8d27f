import Papa from 'papaparse';
import { t } from '../../shared/language';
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

/** Without the blank lines at its end, of which a spreadsheet may write a million. */
function filledPart(file: string, text: string): string {
  let [lines, end] = [0, 0];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]*(?:\r+\n?|\n|$)/g)) {
    checkLimit(file, 'lineLength', line.length);
    checkLimit(file, 'lines', ++lines);
    if (/[^,;\s]/.test(line)) end = index + line.length;
  }
  return text.slice(0, end);
}

export function readCsv(file: string, source: string, report: Report): Sheet {
  let text = filledPart(file, source)
    .normalize()
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\ufeff', '');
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
      // Excel forces text with ="…", and a program may write a line break as \n.
      const text = field
        .trim()
        .replace(/^="(.*)"$/, '$1')
        .replace(/(?:\\r)?\\n/g, ' ');
      const runsOn = /^ \S/.test(field) || (/^\d{2,3}\b/.test(field) && /\d$/.test(fields[column - 1] ?? ''));
      const tail = runsOn && column > 0 ? delimiter + field.trimEnd() : undefined;
      sheet.add(number, { column, text, tail, broken: FORMULA_ERROR.test(text) }, allowance, fields.length);
      if (text.includes('\0') && /[^\s\0]/.test(text))
        sheet.at(number, column).refuse(t('the cell holds a stray NUL character: type it again'));
    }
  };

  /** Stops at a row with a stray quotation mark, which would swallow the rows after it, and returns the rest. */
  const addSoundRows = (input: string): string => {
    let start = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void => {
      if (errors.length > 0) return parser.abort();
      addRow(data);
      start = meta.cursor;
    };
    Papa.parse(input, { delimiter, newline: '\n', fastMode: false, step });
    return input.slice(start);
  };

  for (let strays = 0; (text = addSoundRows(text)) !== ''; strays++) {
    if (strays === MAX_STRAY_QUOTES || text.length > SAMPLE_LENGTH * 10)
      throw new RefusedFile(sheet.at(number + 1).name, [t('a quotation mark is not closed')]);
    const end = text.indexOf('\n') + 1 || text.length;
    addRow(text.slice(0, end).split(delimiter));
    sheet.at(number).warn(t('a quotation mark is out of place, so it is read as plain text'));
    text = text.slice(end);
  }
  return sheet;
}
