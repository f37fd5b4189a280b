/** Reading a nine-digit code that was typed, or pasted with the sentence around it. */

const IN_THREES = /(?:^|[^\p{Nd}])(\p{Nd}{3}\s?\p{Nd}{3}\s?\p{Nd}{3})(?!\p{Nd})/gu;

/** @param {string} text Gives its code. An address or a time beside the code has digits too. */
export function codeIn(text) {
  const code = [...text.matchAll(IN_THREES)].at(-1)?.[1] ?? text;
  return code.replace(/\P{Nd}/gu, "") || "0";
}
