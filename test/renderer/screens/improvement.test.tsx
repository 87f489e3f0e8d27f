import { render, screen } from '@testing-library/react';
import { Improvement } from '../../../renderer/screens/history/Improvement';
import { fakeBridge } from '../support/window';

test('bars wait until there are games enough for a trend', async () => {
  const form = (name, play) => ({ name, play, held: 1, mistakes: 0 });
  const forms = [
    [form('Ann', 0.1), form('Bob', 0)],
    [form('Ann', 0.1)],
    [form('Ann', -0.2)],
    [form('Ann', -0.2)],
  ];
  fakeBridge((name, ref) => (name === 'review:form' ? forms[ref.id] : undefined));
  render(<Improvement played={forms.map((_, id) => `${id}`)} />);
  expect(await screen.findByText('Improving')).toBeInTheDocument();
  expect(screen.getByRole('img', { name: /^Own play/ }).children).toHaveLength(4);
  expect(screen.getByText('Play 3 more games to see your trend.')).toBeInTheDocument();
});
