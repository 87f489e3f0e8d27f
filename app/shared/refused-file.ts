/** A file that cannot be used. Each problem says where and why. */
export class RefusedFile extends Error {
  constructor(
    readonly file: string,
    readonly problems: string[],
  ) {
    super(problems.map((problem) => `${file}: ${problem}`).join('\n'));
  }
}

/** What `work` gives or, if it refuses a file, what `instead` makes of the first problem. */
export function unlessRefused<Value, Other>(
  work: () => Value,
  instead: (cause: string, refusal: RefusedFile) => Other,
): Value | Other {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    return instead(error.problems[0], error);
  }
}

/** For work that the game can do without. A file that cannot be read, parsed or written gives nothing. */
export function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    const isOfAFile = error instanceof RefusedFile || error instanceof SyntaxError || 'code' in Object(error);
    if (!isOfAFile) throw error;
    return undefined;
  }
}
