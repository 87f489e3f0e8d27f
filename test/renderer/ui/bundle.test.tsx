import { act, render, screen } from '@testing-library/react';
import { Component } from 'react';
import { bundleOf } from '../../../renderer/ui/bundle';

class Boundary extends Component {
  state = { error: null };
  static getDerivedStateFromError = (error) => ({ error });
  render = () => this.state.error?.message ?? this.props.children;
}

test('a part shows once its code has come, and at once thereafter', async () => {
  const Part = bundleOf(async () => ({ Greeting: ({ name }) => <p>{name}</p> })).part(
    ({ Greeting }) => Greeting,
  );
  expect(render(<Part name="Ann" />).container).toBeEmptyDOMElement();
  await act(async () => {});
  expect(screen.getByText('Ann')).toBeInTheDocument();
  expect(render(<Part name="Bob" />).container).toHaveTextContent('Bob');
});

test('code that has come is not loaded again', async () => {
  const load = jest.fn(async () => ({}));
  const bundle = bundleOf(load);
  expect(await bundle.fetch()).toBe(await bundle.fetch());
  expect(load).toHaveBeenCalledTimes(1);
});

test('code that cannot be fetched is a fault, and not a blank screen', async () => {
  const Part = bundleOf(() => Promise.reject(new Error('No such file'))).part(() => () => null);
  render(
    <Boundary>
      <Part />
    </Boundary>,
    { onCaughtError() {} },
  );
  await act(async () => {});
  expect(screen.getByText('No such file')).toBeInTheDocument();
});
