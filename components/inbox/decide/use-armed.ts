import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/**
 * A press that was meant for the last draft, or the last revision, must do nothing. The style of `data-arming`
 * turns taps away at first, with or without scripts, and this tells the keyboard when that time is over.
 */
export function useArmed(): [RefObject<HTMLButtonElement | null>, boolean] {
  const button = useRef<HTMLButtonElement>(null);
  const [armed, setArmed] = useState(false);
  // At once where the time is already over, or a tap that comes just as the scripts take over would be lost.
  useLayoutEffect(() => {
    const arming = button.current!.getAnimations().find((running) => running instanceof CSSAnimation);
    const arm = (): void => setArmed(true);
    if (arming) arming.finished.then(arm, arm);
    else arm();
  }, []);
  return [button, armed];
}
