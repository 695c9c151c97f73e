"use strict";

const PLAYING_SECONDS = 90; // the first speed offered takes at most about this long

/** Moves through the open view, which has a `length` and can `show` any position up to it. */
class Player {
  view = null;
  position = 0;
  frame = null;
  leftAt = new Map();

  open(view) {
    this.leftAt.set(this.view, this.position);
    this.view = view;
    this.length = byId("position").max = view.length;
    const speeds = [...byId("speed").options].map((option) => option.value);
    byId("speed").value = speeds.find((speed) => speed * PLAYING_SECONDS >= view.length);
    this.seek(this.leftAt.get(view) ?? 0);
  }

  get step() {
    return Math.floor(this.position);
  }

  show(position = this.position) {
    this.position = Math.max(0, Math.min(position, this.length));
    byId("position").value = this.step;
    this.view.show(this.step);
  }

  seek(step) {
    this.pause();
    this.show(step);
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
