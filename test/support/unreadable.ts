import fs from 'node:fs';

/** Makes the system refuse to read whatever path ends so, until the function returned is called. */
export function denyReading(ending, code = 'EACCES') {
  const spies = ['readFileSync', 'readdirSync'].map((name) => {
    const real = fs[name];
    return jest.spyOn(fs, name).mockImplementation((file, ...rest) => {
      if (String(file).endsWith(ending)) throw Object.assign(new Error(code), { code });
      return real(file, ...rest);
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}
