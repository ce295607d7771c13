// What the tour shows and asks. Places are cells from a picture's top left.

/** What the tour can see of the board and the visitor. */
export interface Observations {
  generation: number;
  /** The greatest generation that the board has been at. */
  furthest: number;
  population: number;
  /** Generations a second. */
  speed: number;
  /** What the engine has said of each cell that was clicked. */
  explanations: string[];
}

export interface Task {
  /** For a mouse; a finger is told to tap. */
  text: string;
  /** The `data-action` of the button that does it. */
  button?: string;
  isDone: (observed: Observations) => boolean;
}

export interface Step {
  title: string;
  text: string;
  /** `O` is a live cell, and `+` is one that the visitor is to draw before the tasks. */
  picture: string[];
  view: [x: number, y: number, width: number, height: number];
  speed: number;
  /** A click asks why a cell will live or die, and the tasks may be done in any order. */
  asksWhy?: boolean;
  /** What the visitor is told of the cells to draw. */
  drawing?: string;
  /** Once the step is done, the view goes after the cells. */
  follows?: boolean;
  tasks: Task[];
  moral: string;
}

const rule = (text: string, fate: string): Task => ({
  text,
  isDone: ({ explanations }) => explanations.some((explanation) => explanation.includes(fate)),
});

const GUN_SPEED = 16;

export const STEPS: Step[] = [
  {
    title: "Four rules",
    text: "Filled cells are alive. A cell's fate depends on its eight neighbours. Click around to find all four rules.",
    // prettier-ignore
    picture: [
      ".OO...",
      "OO...O",
      ".O....",
    ],
    view: [-2, -2, 10, 7],
    speed: 2,
    asksWhy: true,
    tasks: [
      rule("Born with 3", "is born"),
      rule("Lives with 2 or 3", "survives"),
      rule("Dies under 2", "loneliness"),
      rule("Dies over 3", "overcrowding"),
    ],
    moral: "That is the whole game. Every cell follows these rules at once, and each round is a generation.",
  },
  {
    title: "Still lifes",
    text: "Some shapes are in perfect balance.",
    // prettier-ignore
    picture: [
      "OO....OO....OO.",
      "OO...O..+...O.O",
      "......OO.....O.",
    ],
    view: [-1, -3, 17, 9],
    speed: 4,
    drawing: "Click the outlined cell to close the ring",
    tasks: [{ text: "Press Play, and watch the generations pass", button: "toggle", isDone: (s) => s.generation >= 6 }],
    moral: "Nothing is born and nothing dies. These are still lifes: a block, a beehive and a boat.",
  },
  {
    title: "A blinker",
    text: "Other shapes never rest.",
    picture: ["+++"],
    view: [-3, -3, 9, 7],
    speed: 2,
    drawing: "Draw the three outlined cells",
    tasks: [
      { text: "Press Step", button: "step", isDone: ({ generation }) => generation >= 1 },
      { text: "Press Step again", button: "step", isDone: ({ generation }) => generation >= 2 },
    ],
    moral: "It is back as you drew it. A shape that repeats is an oscillator, and this one's period is 2.",
  },
  {
    title: "A glider",
    text: "Five cells are enough to travel.",
    // prettier-ignore
    picture: [
      ".+.",
      "..+",
      "OOO",
    ],
    view: [-3, -1, 14, 10],
    speed: 4,
    drawing: "Draw the two outlined cells",
    follows: true,
    tasks: [{ text: "Press Play", button: "toggle", isDone: ({ generation }) => generation >= 12 }],
    moral: "No cell moves. Each four generations the shape is made anew, one cell further on. That is a spaceship.",
  },
  {
    title: "A collision",
    text: "Two gliders are heading for each other.",
    // prettier-ignore
    picture: [
      ".O............",
      "..O...........",
      "OOO...........",
      "............O.",
      "...........O..",
      "...........OOO",
    ],
    view: [-2, -1, 18, 14],
    speed: 8,
    tasks: [
      { text: "Press Play", button: "toggle", isDone: ({ population }) => population === 4 },
      { text: "Press Step back: time runs both ways", button: "back", isDone: (s) => s.generation < s.furthest },
    ],
    moral: "They made a block. With the right aim, gliders can build almost anything, or carry a signal.",
  },
  {
    title: "A gun",
    text: "Conway offered $50 for a pattern that grows for ever. This one won.",
    picture: [
      "........................O...........",
      "......................O.O...........",
      "............OO......OO............OO",
      "...........O...O....OO............OO",
      "OO........O.....O...OO..............",
      "OO........O...O.OO....O.O...........",
      "..........O.....O.......O...........",
      "...........O...O....................",
      "............OO......................",
    ],
    view: [-2, -4, 46, 32],
    speed: GUN_SPEED,
    tasks: [
      { text: "Press Play", button: "toggle", isDone: ({ generation }) => generation >= 30 },
      { text: "Press Faster, the hare", button: "faster", isDone: ({ speed }) => speed > GUN_SPEED },
    ],
    moral: "A new glider every 30 generations. Aim such streams at each other, and you can build a computer.",
  },
];
