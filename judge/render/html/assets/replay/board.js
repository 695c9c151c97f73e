"use strict";

const LONGEST_ROW = 32; // a longer one is wrapped
const LEAST_HEAT = 10; // placements that it takes for a cell to be fully warm

/** The cells of one search, brought to any step by replaying its moves. */
class Board {
  constructor(element, data) {
    this.data = data;
    const width = Math.max(...data.board.map((row) => row.length));
    const isWrapped = data.board.length === 1 && width > LONGEST_ROW;
    const columns = isWrapped ? LONGEST_ROW / 2 : width;
    const longest = [...data.board.flat(), ...data.symbols].reduce(
      (most, symbol) => Math.max(most, symbol.length), 1);
    element.style.setProperty("--columns", columns);
    element.style.setProperty("--glyph", Math.min(data.isChequered ? 0.75 : 0.52, 1.3 / longest));
    if (data.board.length === 1 || columns > 12) element.style.setProperty("--widest", "44rem");
    element.classList.toggle("chequered", data.isChequered);

    this.cells = data.board.map((symbols, row) => symbols.map((given, column) => {
      const view = element.appendChild(document.createElement("div"));
      view.className = "cell";
      if (!isWrapped) view.style.gridArea = `${row + 1} / ${column + 1}`;
      view.classList.toggle("dark", data.isChequered && (row + column) % 2 === 1);
      view.classList.toggle("box-top", row > 0 && row % data.box === 0);
      view.classList.toggle("box-left", column > 0 && column % data.box === 0);
      return { view, given, symbol: "", placements: 0 };
    }));
  }

  /** Past the last kept move lies the board as the search left it. */
  show(step) {
    const { rows, columns, symbols, finalCells } = this.data;
    const cells = this.cells.flat();
    for (const cell of cells) Object.assign(cell, { symbol: "", placements: 0 });
    let latest = null;
    if (step > symbols.length) {
      for (const [row, column, symbol, placements] of finalCells) {
        Object.assign(this.cells[row][column], { symbol, placements });
      }
    } else {
      for (let move = 0; move < step; move++) {
        latest = this.cells[rows[move]][columns[move]];
        latest.symbol = symbols[move];
        if (latest.symbol) latest.placements++;
      }
    }
    const hottest = Math.max(LEAST_HEAT, ...cells.map((cell) => cell.placements));
    for (const cell of cells) this.paint(cell, hottest, cell === latest);
  }

  paint({ view, given, symbol, placements }, hottest, isLatest) {
    view.textContent = symbol || given;
    view.title = `filled ${figure(placements)}×`;
    view.style.setProperty("--heat", Math.sqrt(Math.max(placements - 1, 0) / (hottest - 1)));
    view.classList.toggle("placed", symbol !== "");
    view.classList.toggle("just-placed", isLatest && symbol !== "");
    view.classList.toggle("just-undone", isLatest && symbol === "");
  }
}
