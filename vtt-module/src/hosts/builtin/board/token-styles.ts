import { css } from "lit";

/** The tokens' styles. They have their own colours, since a token may lie on any image. */
export const tokenStyles = css`
  .token {
    --line: clamp(1.5px, calc(var(--cell) * 0.055), 4px);
    --shape: 50%;
    --rim: #f5eedc;
    --fill: #27496b;
    position: absolute;
    left: calc(var(--x) * var(--cell) - var(--size) / 2);
    top: calc(var(--y) * var(--cell) - var(--size) / 2);
    width: var(--size);
    height: var(--size);
    /* Only the token's own moves glide: a zoom changes --cell, which does not. */
    transition: --x 0.18s ease-out, --y 0.18s ease-out;
  }
  .npc { --shape: 24%; --rim: #e9a595; --fill: #6b2622; }
  .held { transition: none; }

  /* The id outweighs whatever a game's style says of buttons. */
  #world .disc {
    all: unset;
    position: absolute;
    inset: 0;
    z-index: 2;
    box-sizing: border-box;
    display: grid;
    place-items: center;
    overflow: hidden;
    border: var(--line) solid var(--rim);
    border-radius: var(--shape);
    background: radial-gradient(circle at 35% 25%, #fff3, #0000 65%) var(--fill);
    box-shadow: 0 0 0 1px #000c, 0 2px 6px #000a;
    color: #fff;
    cursor: pointer;
  }
  .disc img { position: absolute; width: 100%; height: 100%; object-fit: cover; pointer-events: none; }
  .initials { font: 700 calc(var(--size) * 0.38) / 1 var(--nb-font); }
  .initials::before { content: attr(data-text); }
  #world .disc:focus-visible { outline: 3px solid #fff; outline-offset: 5px; }
  #world .held .disc { z-index: 6; scale: 1.1; cursor: grabbing; box-shadow: 0 8px 16px #000b; }
  #world .veiled .disc { border-style: dashed; opacity: 0.6; }
  #world .covered .disc { opacity: 0.6; }
  #world .large:not(.held) .disc { z-index: 1; }
  #world .down .disc { z-index: 1; filter: grayscale(1) brightness(0.8); }
  #world .archived .disc { border-style: dotted; filter: grayscale(1); opacity: 0.35; }
  .archived .name { text-decoration: line-through; }
  .down .disc::after {
    --stroke: #0000 45%, #000 45%, #fff 47.5% 52.5%, #000 55%, #0000 55%;
    content: "";
    position: absolute;
    inset: 0;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }

  .token::before, .token::after { position: absolute; pointer-events: none; filter: drop-shadow(0 0 1.5px #000); }
  .acting::before, .grouped::before, .targeted::before {
    content: "";
    inset: -5px;
    z-index: 2;
    border: 3px solid var(--gold);
    border-radius: var(--shape);
  }
  .acting::before { box-shadow: 0 0 14px var(--gold); }
  .grouped:not(.acting)::before { border: 3px dotted #fff; }
  .targeted::before {
    inset: -7px;
    border-color: var(--blood);
    border-radius: 4px;
    mask: linear-gradient(#000 30%, #0000 0 70%, #000 0) no-clip, linear-gradient(90deg, #000 30%, #0000 0 70%, #000 0) no-clip;
    mask-composite: intersect;
  }
  .current::after {
    content: "";
    left: calc(50% - 9px);
    top: -18px;
    z-index: 4;
    border: 9px solid #0000;
    border-top: 12px solid var(--gold);
    border-bottom: 0;
  }

  #world .crosshair {
    all: unset;
    position: absolute;
    left: calc(var(--x) * var(--cell) - var(--size) / 2);
    top: calc(var(--y) * var(--cell) - var(--size) / 2);
    z-index: 4;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: #fff8e7;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 1px 2px #000a);
    color: #a3180f;
    cursor: crosshair;
  }
  /* Its point, which goes into its own token. */
  .crosshair:not(.inside)::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: -1;
    rotate: calc(var(--towards) - 45deg);
    border-radius: 50% 50% 0;
    background: inherit;
    pointer-events: none;
  }
  .crosshair .icon { width: 80%; height: 80%; stroke-width: 2.5; pointer-events: none; }
  #world .crosshair.lit { background: #a3180f; color: #fff; }
  #world .crosshair:focus-visible { outline: 3px solid #fff; }
  #world .crosshair.discreet:not(.lit, :focus) { display: none; }
  /* A finger that is meant for the token would land on it. */
  @media (pointer: coarse) { #world .crosshair.inside:not(.lit, :focus) { display: none; } }

  .marks {
    position: absolute;
    top: -8%;
    left: 74%;
    z-index: 3;
    display: grid;
    grid: repeat(2, auto) / auto-flow auto;
    pointer-events: none;
  }
  .mark {
    width: clamp(11px, calc(var(--size) * 0.36), 26px);
    padding: 1.5px;
    box-sizing: content-box;
    border-radius: 50%;
    background: #fff8e7;
    box-shadow: 0 0 0 1px #000c;
  }
  .mark svg { display: block; width: 100%; height: auto; fill: none; stroke: #7c1710; stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round; }

  .plate {
    position: absolute;
    inset: calc(100% - 4px) 0 auto;
    display: flex;
    flex-direction: column;
    align-items: center;
    pointer-events: none;
  }
  /* Life has a line to itself, and the other gauges share the next. */
  .bars { z-index: 3; display: flex; flex-wrap: wrap; gap: 1px; width: 100%; }
  .bar {
    position: relative;
    flex: 1;
    height: clamp(2px, calc(var(--cell) * 0.08), 6px);
    overflow: hidden;
    border-radius: 2px;
    background: #1b1b1f;
    box-shadow: 0 0 0 1px #000;
  }
  .bar:first-child { flex-basis: 100%; height: clamp(3px, calc(var(--cell) * 0.13), 10px); }
  .bar::before {
    content: "";
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(clamp(0, var(--share), 1) * 100%);
    background: linear-gradient(#fff5, #fff1) var(--colour);
    transition: width 0.5s ease-out;
  }
  .bar[data-bar="band"]::after {
    content: "";
    position: absolute;
    inset: 0 -1px 0 0;
    background: linear-gradient(to left, #000 1px, #0000 0) 0 0 / 25%;
  }
  .name {
    z-index: 1;
    max-width: calc(var(--cell) * var(--room) - 2px);
    margin-top: 2px;
    padding: 0 4px;
    box-sizing: border-box;
    overflow: hidden;
    border-radius: 3px;
    background: var(--plate);
    color: #fff;
    font: 600 clamp(10px, calc(var(--cell) * 0.24), 14px) / 1.4 var(--nb-font);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :is(.veiled, .covered) .name { font-style: italic; }
  .far .name, .crowded .name { display: none; }
  .copy {
    position: absolute; z-index: 3; left: -8%; bottom: 6%; min-width: 1.3em; padding: 0 2px; border-radius: 4px;
    background: #fff8e7; box-shadow: 0 0 0 1px #000c; color: #20180a; text-align: center; pointer-events: none;
    font: 700 clamp(9px, calc(var(--size) * 0.32), 18px) / 1.2 var(--nb-font);
  }
  .copy::before { content: attr(data-text); }

  .token:is(:hover, :has(:focus-visible), .acting) .name { z-index: 3; display: block; max-width: 16em; }
  /* Under a finger, a hover would stay. */
  @media (hover: hover) {
    .token:is(:hover, :has(:focus-visible)):not(.held) {
      & .plate { z-index: 5; }
      & .bars { min-width: 46px; }
      & .bar:not([data-text=""]) { flex-basis: 100%; height: 13px; }
      & .bar:not([data-text=""])::after {
        content: attr(data-text);
        position: absolute;
        inset: 0;
        color: #fff;
        font: 700 11px / 13px var(--nb-font);
        text-align: center;
        text-shadow: 0 0 2px #000, 0 0 2px #000, 0 0 2px #000;
      }
    }
  }
`;

export const impactStyles = css`
  .impact {
    position: absolute;
    left: 50%;
    bottom: calc(100% + 8px);
    z-index: 7;
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 2px 9px;
    translate: -50%;
    border-radius: 12px;
    background: var(--plate);
    box-shadow: 0 0 0 1px #fff8, 0 3px 8px #0008;
    color: #fff;
    font: 600 13px / 1.4 var(--nb-font);
    white-space: nowrap;
    pointer-events: none;
  }
  .impact b { font-size: 20px; line-height: 1.2; }
  .blow { background: #a3180f; }

  @media (prefers-reduced-motion: no-preference) {
    .impact { animation: rise 0.35s cubic-bezier(0.2, 1.6, 0.5, 1); }
    #world .token:has(.blow) .disc { animation: reel 0.5s; }
  }
  @keyframes rise { from { transform: translateY(16px) scale(0.5); } }
  @keyframes reel {
    0% { box-shadow: 0 0 0 0 #ff3b24; filter: brightness(2.2); }
    15%, 55% { transform: translateX(-14%) rotate(-7deg); }
    35%, 75% { transform: translateX(10%) rotate(5deg); }
    100% { box-shadow: 0 0 0 var(--size) #ff3b2400; }
  }
`;
