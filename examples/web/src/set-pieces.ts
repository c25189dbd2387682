// Fixed boards with a commentary: a lesson in light chasing, and Loyd's unsolvable position.

import { paste, type Game, type Name } from "winnable";

/** What to say of a position, and the move to mark on it. */
export interface Remark {
  text: string;
  move?: string;
}

export interface SetPiece {
  name: Name;
  address: string;
  title: string;
  about: string;
  board: string;
  next?: { label: string; address: string };
  comment(game: Game): Remark;
}

const LESSON_BOARD = "10000/11010/01110/00101/00101";

function lessonScript(): Required<Remark>[] {
  const game = paste("lights", LESSON_BOARD);
  const lesson = game.explain();
  const [first, top] = [lesson?.chase ?? [], lesson?.top_row ?? []];
  game.play([...first, ...top]);
  const steps = (moves: string[], text: string) => moves.map((move) => ({ move, text }));
  return [
    ...steps(
      first,
      "Step 1 of 3: chase the lights down. Press beneath the highest light that is on, to put it out.",
    ),
    ...steps(
      top,
      "Step 2 of 3: only the bottom row is lit. Each such pattern has its own answer in the top row. Press it.",
    ),
    ...steps(
      game.explain()?.chase ?? [],
      "Step 3 of 3: chase the lights down again. This time the bottom row goes out too.",
    ),
  ];
}

function teachChasing(game: Game): Remark {
  const [script, played] = [lessonScript(), game.history()];
  const isOnScript = played.every((move, index) => move === script[index]?.move);
  const next = isOnScript ? script.at(played.length) : undefined;
  return next ?? { text: "That was not the marked light. Undo to go on with the lesson." };
}

function explainLoyd(game: Game): Remark {
  return {
    text: `Nobody can solve this: ${game.solve().reason}. An inversion is two tiles out of order.`,
  };
}

export const SET_PIECES: SetPiece[] = [
  {
    name: "lights",
    address: "/lights/lesson",
    title: "Light chasing",
    about: "A lesson in the method that solves any classic board",
    board: LESSON_BOARD,
    next: { label: "Try it yourself", address: "/lights/new/classic" },
    comment: teachChasing,
  },
  {
    name: "sliding",
    address: "/sliding/loyd",
    title: "Loyd's 14–15",
    about: "Two tiles are swapped. See why his prize was safe",
    board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
    comment: explainLoyd,
  },
];
