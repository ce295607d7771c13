const [board, advance, restart, readout] = ["driven", "advance", "restart", "readout"].map((id) =>
  document.getElementById(id),
);

board.addEventListener("change", () => {
  readout.value = `Generation ${board.generation}: ${board.population} cells`;
});
advance.onclick = () => board.step(10);
restart.onclick = () => board.load("b2o$2o$bo!");
