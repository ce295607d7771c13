await customElements.whenDefined("life-board");
const $ = (id) => document.getElementById(id);

// The rule: a click switches a cell, and the caption says what will become of the middle one.
const rule = $("rule");
rule.annotations = [
  { kind: "outline", x: 0, y: 0, width: 3, height: 3, color: "gray", text: "Eight neighbours" },
  { kind: "outline", x: 1, y: 1, width: 1, height: 1, text: "The middle cell" },
];
async function explain() {
  const cells = await rule.read(0, 0, 3, 3);
  const [isLive, neighbours] = [cells[4], cells.reduce((sum, cell) => sum + cell) - cells[4]];
  const lives = neighbours === 3 || (isLive && neighbours === 2);
  const fate = isLive ? (lives ? "survives" : "dies") : lives ? "is born" : "stays empty";
  $("fate").value = `The middle cell sees ${neighbours}, so it ${fate}.`;
}
rule.addEventListener("life-cell", ({ detail: { x, y, state } }) => rule.set(x, y, 1 - state));
rule.addEventListener("life-change", explain);
$("step").onclick = () => rule.step();
$("reset").onclick = () => rule.reset();
explain();

// The engine: a slider chooses the generation. A reset with a step straight after it is drawn as one change.
const bee = $("bee");
bee.annotations = [
  { kind: "label", x: 0.5, y: 6.5, text: "block" },
  { kind: "label", x: 20.5, y: 6.5, text: "block" },
  { kind: "label", x: 7, y: -1.7, text: "queen bee", to: 3 },
];
$("slider").oninput = ({ target: { value } }) => {
  $("moment").value = value;
  bee.reset();
  bee.step(Number(value));
};

// The gun: labels that come and go.
$("gun").annotations = [
  { kind: "label", x: 17.5, y: -4, text: "two queen bees" },
  { kind: "arrow", x: 14, y: -2.5, toX: 12.5, toY: 0.5 },
  { kind: "arrow", x: 21, y: -2.5, toX: 22, toY: 0 },
  { kind: "label", x: 10, y: 15, text: "a glider every\n30 generations", from: 28 },
  { kind: "arrow", x: 18.5, y: 14, toX: 23, toY: 12, from: 28 },
];
$("mend").onclick = () => $("gun").reset();

// The long exposure: a renderer of our own, over a board that is never shown.
async function expose(canvas, generations) {
  const [board, { width, height }] = [document.createElement("life-board"), canvas];
  const light = new Float32Array(width * height);
  await board.load($("gun").textContent);
  await board.step(120);
  for (let frame = 0; frame < generations; frame++) {
    const [, cells] = await Promise.all([board.step(), board.read(-3, -3, width, height)]);
    cells.forEach((state, at) => (light[at] += state / generations));
  }
  const context = canvas.getContext("2d");
  light.forEach((share, at) => {
    context.fillStyle = `hsl(${230 + 190 * share ** 0.4} 80% ${12 + 70 * share ** 0.5}%)`;
    context.fillRect(at % width, Math.floor(at / width), 1, 1);
  });
}
expose($("exposure"), 30);

$("address").textContent = new URL("../embed/lifeboard.js", location.href);
