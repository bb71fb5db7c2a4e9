/** The game's own signs: one stroked path each, on a 24 by 24 grid. */
export const GLYPHS: Record<string, string> = {
  move: "M4 19c8 0 5-12 15-12M15 3l4 4-4 4",
  stay: "M12 5a7 7 0 1 0 .01 0M12 11.5v1",
  turn: "M4 20 9 7l11 4M17 6.5l3 4.5-5 1.5",
  wait: "M7 3h10M7 21h10M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18",
  pass: "M11 17C9 9 13 5 21 5c1 8-3 12-10 12zM14.5 12.5l3-3M2 15l4-3M4 21l4-3",
  pick_up: "M4 18c4-5 12-5 16 0-4 4-12 4-16 0M12 11V3M8 6.5 12 3l4 3.5",
  dodge: "M5 21c0-6 12-4 12-10V3M13 7l4-4 4 4M7 7a2.5 2.5 0 1 0 .01 0",
  charge: "M3 6l6 6-6 6M10 6l6 6-6 6M20 4v16",
  try: "M6 21V3M18 21V3M6 12h12M9 19c1.5-2.5 4.5-2.5 6 0-1.5 2.5-4.5 2.5-6 0",
  tackle: "M12 2l2.2 6 6.3-2.5-3 6 4.5 4-6.5.5L14 22l-3.5-5L4 20l3-6.5L2 9l7-.5z",
  press:
    "M12 11.5v1M7.5 7.5a6.4 6.4 0 0 0 0 9M16.5 7.5a6.4 6.4 0 0 1 0 9M4 5a11 11 0 0 0 0 14M20 5a11 11 0 0 1 0 14",
  steal: "M8 13V5M12 11V3M16 12V5M8 13l-3-2-1 2 5 8h7l4-7V9",
  stand_up: "M4 21h16M12 17V4M6.5 9.5 12 4l5.5 5.5",
  down: "M4 21h16M12 3v13M6.5 10.5 12 16l5.5-5.5",
  rest: "M19 15A8 8 0 0 1 9 4a8.5 8.5 0 1 0 10 11",
  none: "M12 4a8 8 0 1 0 .01 0M6.5 17.5l11-11",
  end: "M6 6h12v12H6z",
  kick: "M3 20C6 7 13 3 21 9M21 4v5h-5",
  fatigue: "M13 2 5 14h6l-1 8 9-13h-6z",
  bruise: "M12 3c4 5 7 8 7 12a7 6.5 0 0 1-14 0c0-4 3-7 7-12",
  injury: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  token: "M12 2.5l8.2 4.7v9.6L12 21.5l-8.2-4.7V7.2zM12 9v6M9 12h6",
  card: "M6 3h12v18H6zM12 8l3 4-3 4-3-4z",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  repeat: "M19.5 14a7.7 7.7 0 1 1-1-6.2M19.5 3.5v5h-5",
  plan: "M3 12h6M13 12h8M17 8l4 4-4 4",
  confirm: "M4.5 12.5l5 5 10-11",
};
GLYPHS.ground_pass = GLYPHS.pass;
GLYPHS.catch = GLYPHS.pick_up;
GLYPHS.reroll = GLYPHS.repeat;
GLYPHS.boost = GLYPHS.recall = GLYPHS.token;
