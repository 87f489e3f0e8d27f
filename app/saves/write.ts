import { writeFile } from '../files/write';
import { saveText, type Save } from './format';

export function writeSave(file: string, save: Save, label = file): void {
  writeFile(file, saveText(save), label);
}
