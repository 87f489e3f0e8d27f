import fs from 'node:fs';

/** A test that never yields would never hear of a flush off the thread, so here each is done at once. */
export function flushAtOnce() {
  jest.spyOn(fs, 'fsync').mockImplementation((_descriptor, done) => done(null));
}
