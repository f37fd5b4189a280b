/** Choosing one of a device's voices. */

/** Where a language is spoken with its American accent. */
const AMERICAS = /^(US|CA|MX|BR|AR|BO|CL|CO|CR|CU|DO|EC|GT|HN|NI|PA|PE|PR|PY|SV|UY|VE|419)$/;

/**
 * A tag's language and region, as in de and DE.
 * @param {string} tag Such as de-DE. Android also writes de_DE, and deu-DEU-f00.
 */
export function partsOf(tag) {
  const [language, ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^([a-z]{2,3}|\d{3})$/i.test(part)) ?? "";
  try {
    return [
      new Intl.Locale(language).language,
      region.toUpperCase().replace(/^([A-Z]{2})[A-Z]$/, "$1"),
    ];
  } catch {
    return ["", ""];
  }
}

/**
 * The voices that can speak a language now, best first: those that need no network, and then by
 * how near their accent is.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} tag The page's language.
 */
export function ranked(voices, tag) {
  const [language] = partsOf(tag);
  const own = [tag, ...navigator.languages].map(partsOf).find(([l, r]) => l === language && r);
  const accent = own?.[1] ?? new Intl.Locale(language).maximize().region ?? "";
  /** @param {SpeechSynthesisVoice} voice */
  const score = (voice) => {
    const [, region] = partsOf(voice.lang);
    const isNear = AMERICAS.test(region) === AMERICAS.test(accent);
    return 8 * +voice.localService + 4 * +(region === accent) + 2 * +isNear + +voice.default;
  };
  return voices
    .filter(({ lang }) => partsOf(lang)[0] === language)
    .filter(({ localService }) => localService || navigator.onLine)
    .sort((one, other) => score(other) - score(one));
}
