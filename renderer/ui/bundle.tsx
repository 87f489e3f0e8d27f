import { useEffect, useState, type ComponentType } from 'react';

/** Code that is fetched when it is first wanted. */
interface Bundle<Parts> {
  fetch(): Promise<Parts>;
  part<Props extends object>(pick: (parts: Parts) => ComponentType<Props>): ComponentType<Props>;
}

/** In place of React's `lazy`, which keeps the window blank for 300 ms however soon the code arrives. */
export function bundleOf<Parts>(load: () => Promise<Parts>): Bundle<Parts> {
  let fetched: Parts | undefined;
  const fetch = async (): Promise<Parts> => (fetched ??= await load());
  return {
    fetch,
    part: (pick) =>
      function Part(props) {
        const [parts, setParts] = useState(fetched);
        useEffect(() => {
          if (parts) return;
          // An error thrown while setting state reaches the error boundary.
          fetch().then(setParts, (error: Error) =>
            setParts(() => {
              throw error;
            }),
          );
        }, [parts]);
        const Chosen = parts && pick(parts);
        return Chosen && <Chosen {...props} />;
      },
  };
}
