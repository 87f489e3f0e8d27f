import { obstacleOf } from '../../build/package/local';

test('a failed download leaves a target out, with the cause', () => {
  const error = Object.assign(new Error('getaddrinfo ENOTFOUND'), { name: 'RequestError' });
  expect(obstacleOf(error)).toBe('electron-builder could not download its tools (getaddrinfo ENOTFOUND)');
});

test('any other failure is not excused', () => {
  expect(obstacleOf(new Error('Application entry file "dist/main.js" does not exist'))).toBeNull();
});
