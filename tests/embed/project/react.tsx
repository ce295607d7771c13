import type { Identity } from "lifeboard";
import type { LifeBoard } from "lifeboard/element";
import "lifeboard/element";
import { StrictMode, useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";

export const kind: Identity["kind"] = "still life";
export const population: bigint | undefined = document.querySelector("life-board")?.population;
// @ts-expect-error: there is no such theme.
export const wrong = <life-board theme="plaid" />;

function Figure() {
  const board = useRef<LifeBoard>(null);
  useEffect(() => {
    const { current } = board;
    current?.play();
    return () => current?.pause();
  }, []);
  return <life-board ref={board} className="figure" pattern="bo$2bo$3o!" speed={16} controls />;
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Figure />
  </StrictMode>,
);
