"use strict";

const LONGEST_ROW = 32; // a longer list is wrapped
const LEAST_HEAT = 10; // placements that it takes for a cell to be fully warm
const PLAYING_SECONDS = 90; // the first speed offered takes at most about this long
const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");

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

/** Depth over time, hanging from the top as a call stack is written. */
class Timeline {
  constructor(canvas, depths) {
    this.canvas = canvas;
    this.depths = depths;
    this.deepest = depths.reduce((most, depth) => Math.max(most, depth), 1);
  }

  stepAt(pointer) {
    const { left, width } = this.canvas.getBoundingClientRect();
    return Math.ceil(((pointer.clientX - left) / width) * this.depths.length);
  }

  show(step) {
    const { canvas, depths } = this;
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const pen = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    const [done, ahead] = ["--accent", "--muted"].map((name) => style.getPropertyValue(name));
    const level = (height * 0.96) / this.deepest;

    // Where steps outnumber pixels, a column shows the range of its steps.
    for (let x = 0; x < width && depths.length > 0; x++) {
      const first = Math.floor((x * depths.length) / width);
      const span = depths.slice(first, Math.max(first + 1, ((x + 1) * depths.length) / width));
      const [least, most] = [Math.min(...span), Math.max(...span)];
      pen.fillStyle = first < step ? done : ahead;
      pen.globalAlpha = first < step ? 0.3 : 0.15;
      pen.fillRect(x, 0, 1, most * level);
      pen.globalAlpha = first < step ? 1 : 0.45;
      const thickness = Math.max((most - least + 1) * level, devicePixelRatio);
      pen.fillRect(x, most * level - thickness, 1, thickness);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = style.color;
    const playhead = Math.min(step / depths.length, 1) * (width - devicePixelRatio);
    pen.fillRect(playhead, 0, devicePixelRatio, height);
  }
}

/** One solution's card. */
class Search {
  constructor(element, data) {
    this.element = element;
    this.data = data;
    this.kept = data.depths.length;
    this.length = this.kept + (data.total > this.kept ? 1 : 0);
    const board = element.querySelector(".board");
    board.hidden = !data.board;
    this.board = data.board && new Board(board, data);

    const isByDepth = !data.board || data.isRecursive;
    const heights = isByDepth ? data.depths : changedCells(data);
    this.timeline = new Timeline(element.querySelector("canvas"), heights);
    element.querySelector(".legend").textContent = isByDepth
      ? "Depth of calls over time; lower is deeper."
      : "Cells changed over time; lower is more.";
  }

  show(position) {
    const step = Math.min(position, this.length);
    const shown = step > this.kept ? this.data.total : step;
    this.board?.show(step);
    this.timeline.show(step);
    this.element.querySelector(".step").textContent =
      `${this.board ? "Move" : "Call"} ${figure(shown)} of ${figure(this.data.total)}`;
    this.element.querySelector(".event").textContent = this.describe(step - 1);
  }

  describe(index) {
    const { depths, rows, columns, symbols, functions, callees, board } = this.data;
    if (index < 0) return "";
    if (index >= this.kept) return "skipped to the end";
    if (!board) return `${functions[callees[index]]} at depth ${figure(depths[index])}`;
    const where = board.length === 1
      ? `index ${columns[index]}`
      : `row ${rows[index] + 1}, column ${columns[index] + 1}`;
    return `${symbols[index] || "undo"} at ${where}`;
  }
}

/** After each move, how many cells differ from what was given. */
function changedCells({ rows, columns, symbols }) {
  const changed = new Set();
  return symbols.map((symbol, move) => {
    changed[symbol ? "add" : "delete"](`${rows[move]},${columns[move]}`);
    return changed.size;
  });
}

/** One clock for all the searches, so that the shorter is seen to finish first. */
class Player {
  position = 0;
  frame = null;

  constructor(searches) {
    this.searches = searches;
    this.length = Math.max(...searches.map((search) => search.length));
    byId("position").max = this.length;
  }

  show(position = this.position) {
    this.position = Math.max(0, Math.min(position, this.length));
    const step = Math.floor(this.position);
    byId("position").value = step;
    for (const search of this.searches) search.show(step);
  }

  seek(step) {
    this.pause();
    this.show(step);
  }

  stepBy(steps) {
    this.seek(Math.floor(this.position) + steps);
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    byId("play").textContent = "Play";
  }

  playOrPause() {
    if (this.frame !== null) return this.pause();
    if (this.position >= this.length) this.show(0);
    byId("play").textContent = "Pause";
    let before = null;
    const advance = (now) => {
      this.show(this.position + ((now - (before ?? now)) / 1000) * byId("speed").value);
      before = now;
      if (this.position < this.length) this.frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.frame = requestAnimationFrame(advance);
  }
}

function connectMouse(player, actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("position").addEventListener("input", ({ target }) => player.seek(target.valueAsNumber));
  for (const { timeline } of player.searches) {
    const scrub = (pointer) => pointer.buttons === 1 && player.seek(timeline.stepAt(pointer));
    timeline.canvas.addEventListener("pointerdown", scrub);
    timeline.canvas.addEventListener("pointermove", scrub);
  }
}

function connectKeyboard(actions) {
  const keys = {
    " ": actions.play,
    ArrowLeft: actions.back,
    ArrowRight: actions.forward,
    Home: actions.start,
    End: actions.end,
    h: () => byId("heat").click(),
  };
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    const owners = event.key === " " ? "select, pre, button, [type=checkbox]" : "select, pre";
    if (!action || event.target.matches(owners)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

const cards = document.querySelectorAll(".search");
const recorded = JSON.parse(byId("data").textContent);
const player = new Player(recorded.map((data, index) => new Search(cards[index], data)));
const actions = {
  start: () => player.seek(0),
  back: () => player.stepBy(-1),
  play: () => player.playOrPause(),
  forward: () => player.stepBy(1),
  end: () => player.seek(player.length),
};
connectMouse(player, actions);
connectKeyboard(actions);

const showHeat = () => document.body.classList.toggle("shows-heat", byId("heat").checked);
byId("heat").addEventListener("change", showHeat);
byId("heat").parentElement.hidden = recorded.every((data) => !data.board);
showHeat();

const speeds = [...byId("speed").options].map((option) => option.value);
byId("speed").value = speeds.find((speed) => speed * PLAYING_SECONDS >= player.length);

addEventListener("resize", () => player.show());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.show());
player.show();
