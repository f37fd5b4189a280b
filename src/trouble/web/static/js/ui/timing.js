/** Timers and animation frames that can all be cancelled at once. */

export class Timers {
  /** @type {Set<number>} */
  #pending = new Set();
  /** @type {Array<() => void>} */
  #deferred = [];
  #frame = 0;
  #destroyed = false;

  /**
   * @param {number} ms
   * @param {() => void} job
   */
  after(ms, job) {
    if (this.#destroyed) return;
    const id = setTimeout(() => {
      this.#pending.delete(id);
      job();
    }, ms);
    this.#pending.add(id);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>} It never settles if the timers are destroyed first.
   */
  sleep(ms) {
    return new Promise((wake) => (ms > 0 ? this.after(ms, wake) : this.#destroyed || wake()));
  }

  /**
   * Run a job in a later frame, one job to a frame. A face is slow to draw: some fifty shapes.
   * @param {() => void} job
   */
  defer(job) {
    const next = () => {
      const first = this.#deferred.shift();
      if (this.#deferred.length) this.#frame = requestAnimationFrame(next);
      first?.();
    };
    if (this.#destroyed) return;
    if (document.hidden) job();
    else if (this.#deferred.push(job) === 1)
      this.#frame = requestAnimationFrame(() => {
        this.#frame = requestAnimationFrame(next);
      });
  }

  /**
   * Return a picture that is empty now, and gets its shapes back in a later frame.
   * @param {SVGElement} picture
   */
  drawLater(picture) {
    const parts = [...picture.children];
    picture.replaceChildren();
    this.defer(() => picture.append(...parts));
    return picture;
  }

  destroy() {
    this.#destroyed = true;
    for (const id of this.#pending) clearTimeout(id);
    cancelAnimationFrame(this.#frame);
  }
}
