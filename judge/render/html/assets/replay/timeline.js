"use strict";

/** Depth over time, hanging from the top as a call stack is written. */
class Timeline {
  constructor(canvas, depths) {
    this.canvas = canvas;
    this.depths = depths;
    this.deepest = depths.reduce((most, depth) => Math.max(most, depth), 1);
  }

  onScrub(seek) {
    const scrub = (pointer) => {
      const { left, width } = this.canvas.getBoundingClientRect();
      const share = (pointer.clientX - left) / width;
      if (pointer.buttons === 1) seek(Math.ceil(share * this.depths.length));
    };
    this.canvas.addEventListener("pointerdown", scrub);
    this.canvas.addEventListener("pointermove", scrub);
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
