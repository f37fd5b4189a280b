/** The game's names and options, from `facts.py`. A page has those in its `script_facts`. */

import { byId } from "./dom.js";

/**
 * While `option` has one of `settings`, the option `other` must be `must_be`.
 * @typedef {{option: string, settings: string[], other: string, must_be: string, text: string}} Conflict
 */
/**
 * @typedef {object} Facts
 * @property {Record<string, {name: string, word: string}>} colours `word` is lower case, for lists.
 * @property {Record<string, {name: string, free: boolean}>} animals The path opens the others.
 * @property {Record<string, {mood: import("./pictures.js").Mood, picture?: string, name: string}>} emotes
 * @property {Record<string, {emote: import("../api/protocol").Reaction["emote"], text: string}>} phrases
 * @property {Record<string, {title: string, blurb: string, name: string, skill: number | null}>} levels
 * @property {string[]} own_bots The names from `trouble serve --bot`.
 * @property {Record<string, {title: string, options: Record<string, string>, minutes: number[]}>} editions
 * @property {Record<string, {games: number, kind: string, title: string}>} rewards In the path's order.
 * @property {{first: string, questions: Record<string, {question: string, answers: string[][]}>}} finder
 * @property {number[][][]} closed_steps By seats apart, clockwise, and by that seat's own steps.
 * @property {number} fewest_seats
 * @property {Conflict[]} conflicts
 * @property {Record<string, {name: string, effect?: string}>} powers
 * @property {string[]} power_sides
 */

/** @type {Facts} */
export const facts = JSON.parse(byId("facts").textContent ?? "");
