// The shapes that game/web/pages sends. Only the type checker reads this file.

/**
 * @typedef {{type: string, [field: string]: unknown}} Ask
 * @typedef {Ask & {action: {moves: string[], sign: string, left: string | null}}} Lay
 * @typedef {{name: string, label: string, ask?: Ask | null, icon?: string, look?: string,
 *   pressed?: boolean | null}} Button
 * @typedef {{title: string, buttons: Button[], note: string}} Choices
 * @typedef {{kind: string, parts?: (string | Span)[], ink?: string, picture?: string}} Span
 * @typedef {{parts: (string | Span)[], says: string}} Sentence
 * @typedef {{theme: string, icons: string, menu: Choices[], primer: string[], leave: Button | null}} Frame
 * @typedef {{answered: number, language: string, paused: boolean, frame: Frame,
 *   screen: {type: string, game?: string, at?: string, results?: object | null}}} Page
 * @typedef {Record<string, string>} Words
 */

/**
 * @typedef {{name: string, portrait: string, claim?: Ask}} Person
 * @typedef {{title: string, choices: Person[], field: string, longest: number, submit: string,
 *   complaint: string}} Naming
 * @typedef {{you: Person, title: string, note: string, tip: string, company: Person[]}} Waiting
 * @typedef {{you: Person, title: string, note: string}} Farewell
 */

/**
 * @typedef {{card: string, number: number, state: string, held?: boolean, fresh?: boolean}} Place
 * @typedef {{type: "Rows", rows: {ink: string, symbol: string, says: string, places: Place[]}[]}} Rows
 * @typedef {{suit: string, symbol: string, says: string}} Segment
 * @typedef {{title: string, joiner: string, signs: {sign: string, shown: string, says: string}[],
 *   makes: Sentence, on_top: string, swap: string, turn_round: string, lay: string}} Pairing
 * @typedef {{role: string, at: number, label: Sentence}} Pin
 * @typedef {{end: Sentence, parts: number, pins: Pin[], legend: Words}} Scale
 * @typedef {{title: string, words: Sentence[], sums: Sentence[], scale: Scale | null, says: string,
 *   is_hint: boolean, onward: Button | null}} Sheet
 * @typedef {{type: "Pile", cards: string[], top: string, says: string, back: string, draw: Ask | null, wheel: Segment[],
 *   suit: string, follow: string, choose: string, twists: Record<string, Record<string, Ask>>,
 *   pairing: Pairing | null, coach: Sheet[]}} Pile
 */

/**
 * @typedef {{card: string, picture: string, compact: string, says: string, mark: string, hinted: boolean,
 *   new: boolean, run: string[], lay: Lay | null, label: string}} Held
 * @typedef {Person & {count: number, says: string, in_turn: boolean, you: boolean}} Player
 * @typedef {{seconds: number, left: number, running: boolean}} Hourglass
 * @typedef {Person & {place: number, figures: number[], you: boolean, ready: boolean}} Score
 * @typedef {{title: string, note: string, won: boolean, over: boolean, headings: string[], scores: Score[],
 *   ready: Button, awaited: string}} Results
 * @typedef {{at: string, game: string, round: string, stock: string, your_turn: boolean, turn: string,
 *   players: Player[], table: Rows | Pile, news: Sentence[], place: string,
 *   hourglass: (Hourglass & {waits: boolean, toggle: Ask}) | null,
 *   prompt: Sentence | null, refusal: Sentence | null, cards: Held[], overlaps: boolean,
 *   sortings: {label: string, groups: string[][]}[], undo: Button, hint: Button | null, shouts: Button[],
 *   moves: Button[], takeover: Choices | null, results: Results | null, words: Words}} Hand
 */

/**
 * @typedef {{face: Sentence, suit: string, symbol: string, length: string}} Printed
 * @typedef {{button: Button, awaited: string}} Readiness
 * @typedef {{you: Person, title: string, note: string, warning: string, ready: Readiness | null,
 *   examples: {title: string, parts: (Printed | string)[], advice: string}[], pictures: string[]}} RaceRules
 * @typedef {{at: string, make: Ask | null, call: string, target: Printed | null, cards: (Printed | null)[],
 *   answer: number[], last: {right: boolean, points: string, words: Sentence} | null, score: number,
 *   multiplier: number, streak: string, place: string, hourglass: Hourglass, words: Words,
 *   pictures: string[]}} RaceRun
 * @typedef {{you: Person, title: string, won: boolean, honour: string, figures: [string, number][],
 *   lesson: string, sums: Sentence[], ready: Readiness}} RaceFinish
 */

export {};
