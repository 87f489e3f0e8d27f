import { act, render, screen } from '@testing-library/react';
import { Improvement } from '../../../renderer/screens/history/Improvement';
import { fakeBridge } from '../support/window';

test('the latest games are shown as they are reviewed, and a trend only when there is one', async () => {
  const form = (name, lost) => ({ name, lost, stake: 1 });
  const forms = [
    [form('Ann', 0), form('Bob', 0)],
    ...[0, 0, 0.1, 0.1, 0.1].map((lost) => [form('Ann', lost)]),
  ];
  const stillBusy = new Promise(() => {});
  fakeBridge((name, ref) => (name === 'review:form' ? (forms[ref.id] ?? stillBusy) : undefined));
  render(<Improvement played={[...forms, []].map((_, id) => `${id}`)} />);
  for (let game = 0; game < forms.length; game++) await act(async () => {});
  expect(screen.getByText('Improving')).toBeInTheDocument();
  expect(screen.getAllByRole('img', { name: /^Accuracy/ }).map(({ children }) => children.length)).toEqual([
    6, 1,
  ]);
  expect(screen.getByText('Too early to tell')).toBeInTheDocument();
  expect(screen.getByText('6 of 7 games reviewed')).toBeInTheDocument();
});
