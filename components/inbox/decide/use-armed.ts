import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/**
 * A press that was meant for the last draft, or the last revision, must do nothing. The style of `data-arming`
 * turns taps away at first, with or without scripts, and this tells the keyboard when that time is over.
 */
export function useArmed(): [RefObject<HTMLButtonElement | null>, boolean] {
  const button = useRef<HTMLButtonElement>(null);
  const [armed, setArmed] = useState(false);
  useLayoutEffect(() => {
    const running = button.current!.getAnimations().map(({ finished }) => finished);
    // At once if the scripts came late, or a tap that lands as they arrive would be lost.
    if (running.length === 0) setArmed(true);
    else void Promise.allSettled(running).then(() => setArmed(true));
  }, []);
  return [button, armed];
}
