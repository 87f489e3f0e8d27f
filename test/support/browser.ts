// The parts of a browser that jsdom lacks. Canvases are left to the tests in real Electron.

import '@testing-library/jest-dom';
import { TextDecoder, TextEncoder } from 'node:util';

jest.mock('react-konva', () => new Proxy({}, { get: (_, name) => name !== '__esModule' && (() => null) }));
jest.mock('konva', () => ({}));
jest.mock('../../renderer/ui/art/images', () => ({
  ...jest.requireActual('../../renderer/ui/art/images'),
  loadImages() {},
  useImages: () => ({}),
}));

Element.prototype.animate = () => ({ cancel() {} }) as Animation;
Element.prototype.scrollIntoView = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  structuredClone: (value) => JSON.parse(JSON.stringify(value)),
  requestIdleCallback: (run) => run(),
  IntersectionObserver: class {
    observe() {}
    disconnect() {}
  },
  ResizeObserver: class {
    constructor(private report) {}
    observe() {
      this.report([{ contentRect: { width: 1000, height: 700 } }]);
    }
    disconnect() {}
  },
});
