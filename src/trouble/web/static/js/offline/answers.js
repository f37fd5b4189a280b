/** Reading Python's messages about an operation. */

/**
 * @param {(answer: any) => void} done
 * @param {(error: Error) => void} failed Its message is fit to show.
 * @param {(share: number) => void} [progress]
 * @returns {(text: string) => void}
 */
export const answerListener = (done, failed, progress) => (text) => {
  const said = JSON.parse(text);
  if ("progress" in said) progress?.(said.progress);
  else if ("refused" in said) failed(new Error(said.refused, { cause: said.code }));
  else done(JSON.parse(said.answer));
};
