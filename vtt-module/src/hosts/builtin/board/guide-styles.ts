import { css } from "lit";

/** The notice in the middle of an empty board. */
export const guideStyles = css`
  .guide {
    position: absolute;
    left: 50%;
    top: 50%;
    width: min(420px, 100% - 32px);
    max-height: calc(100% - 16px);
    overflow: auto;
    padding: clamp(12px, 2vw, 24px);
    translate: -50% -50%;
    border-radius: var(--nb-radius);
    box-shadow: var(--nb-shadow);
    pointer-events: none;
  }
`;
