export const SAVE_FORMAT = 'property-tycoon-save';
export const SAVE_VERSION = 3;
export const SAVE_EXTENSION = 'tycoon';
export const MAX_SAVE_MEGABYTES = 32;
export const MAX_SAVE_NAME_LENGTH = 60;

/** Whether an argument on the command line names a save. */
export function namesASave(argument: string): boolean {
  return !argument.startsWith('-') && /\.(tycoon|json)$/i.test(argument);
}
