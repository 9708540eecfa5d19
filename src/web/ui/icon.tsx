import type { JSX } from "preact";
import "./icon.css";

const OUTLINES = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M3 12h18M15 6l6 6-6 6",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  people: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20a7 6 0 0114 0M16 4a3.5 3.5 0 010 7M18 15q4 1 4 5",
  link: "M10 14l4-4M8 10l-3 3a4.2 4.2 0 006 6l3-3M16 14l3-3a4.2 4.2 0 00-6-6l-3 3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
  smile: "M12 21a9 9 0 100-18 9 9 0 000 18M8 14q4 5 8 0M9 9v1M15 9v1",
  check: "M4 13l5 5L20 6",
  down: "M5 9l7 7 7-7",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  plus: "M12 5v14M5 12h14",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  fan: "M10 5l10 2.5-3.5 13-10-2.5zM7 7L2.5 8.5l4 9.5",
  stack: "M3 8l9-4 9 4-9 4zM3 12.5l9 4 9-4M3 17l9 4 9-4",
};

const SHAPES = {
  play: "M7 4l13 8-13 8z",
  spark: "M12 0l2.2 7.5L21 3l-4.3 7L24 12l-7.3 2 4.3 7-6.8-4.5L12 24l-2.2-7.5L3 21l4.3-7L0 12l7.3-2L3 3l6.8 4.5z",
  bomb: "M10.5 6a8.5 8.5 0 100 17 8.5 8.5 0 000-17M13 6.5l2.5-2.5 5 5-2.5 2.5zM21 0l.8 2.2L24 3l-2.2.8L21 6l-.8-2.2L18 3l2.2-.8z",
};

const PATHS = { ...OUTLINES, ...SHAPES };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={name in SHAPES ? "icon solid" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
