import { useEffect, useRef } from "react";

const TICK_MS = 250;
/** Scrolling past the evidence is not looking at it. */
const A_LOOK_MS = 1000;

type Attention = { openSeconds: number; evidenceOpened: boolean | null };

/** Times how long the draft, and its evidence, have been on screen since this revision was drawn. */
export function useAttention(hasEvidence: boolean): () => Attention {
  const spent = useRef({ open: 0, onEvidence: 0 });
  useEffect(() => {
    let inView = false;
    const watching = new IntersectionObserver((seen) => (inView = seen.at(-1)!.isIntersecting), {
      rootMargin: "0px 0px -120px",
    });
    const evidence = document.querySelector("#evidence");
    if (evidence) watching.observe(evidence);
    const timer = setInterval(() => {
      if (document.hidden) return;
      spent.current.open += TICK_MS;
      if (inView) spent.current.onEvidence += TICK_MS;
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      watching.disconnect();
    };
  }, []);
  return () => ({
    openSeconds: Math.round(spent.current.open / 1000),
    evidenceOpened: hasEvidence ? spent.current.onEvidence >= A_LOOK_MS : null,
  });
}
