/** Spreading decoration over frames. A face is some fifty shapes, and a frame has time for one or two. */

/** @type {Array<() => void>} */
const jobs = [];

function next() {
  const job = jobs.shift();
  if (jobs.length) requestAnimationFrame(next);
  job?.();
}

/**
 * Do something in a frame of its own, after the one that is being made.
 * @param {() => void} job
 */
export function soon(job) {
  if (document.hidden) job();
  else if (jobs.push(job) === 1) requestAnimationFrame(() => requestAnimationFrame(next));
}

/**
 * A picture that takes its room now, and is filled in a moment later.
 * @param {SVGElement} picture
 */
export function unhurried(picture) {
  const parts = [...picture.children];
  picture.replaceChildren();
  soon(() => picture.append(...parts));
  return picture;
}
