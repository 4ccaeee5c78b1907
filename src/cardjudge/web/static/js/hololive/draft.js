// The stage of a situation that is being built.

import { dropActionsAbout, put, relabel } from "../ask/labels.js";
import { namedIn, sizeOf } from "../ask/piles.js";
import { edit, study } from "../ask/question.js";
import { faceOf } from "../cards/faces.js";
import { figuresOf } from "./mat.js";

/** @import { Figure, Holomem, Mat, MatSide, Pile, PileName, Side, Situation } from "../types.js" */
/** @import { Position } from "./mat.js" */
/** @typedef {{position: Position, holomem: Holomem}} Seat */

/** What the situation format assumes where nothing is written. */
export const USUAL = {
  life: 5,
  holo_power: 0,
  hand: 0,
  deck: 20,
  cheer_deck: 10,
  archive: 0,
  hp: 200,
  turn: 5,
};

/** @param {Situation | null} situation @param {Side} side @returns {Seat[]} */
export function seatsOf(situation, side) {
  const { center = { card: "blank" }, collab, back = [] } = situation?.[side] ?? {};
  return [
    { position: "center", holomem: center },
    { position: "collab", holomem: collab },
    ...back.map((/** @type {Holomem} */ holomem) => ({ position: "back", holomem })),
  ].filter((seat) => seat.holomem);
}

/** @param {Side} side @param {Seat[]} seats */
function labelsOf(side, seats) {
  let back = 0;
  return new Map(
    seats.map(({ position, holomem }) => {
      const seat = position === "back" ? `back${++back}` : position;
      return [holomem, holomem.as ?? `${side}.${seat}`];
    }),
  );
}

/** Change one player. @param {Side} side @param {(player: Record<string, any>) => void} change */
export function editPlayer(side, change) {
  edit((situation) => {
    const player = situation[side] ?? {};
    change(player);
    put(situation, side, player);
  });
}

/** Change who sits where, or what they are. The actions keep meaning the same holomem.
 * @param {Side} side @param {(seats: Seat[]) => unknown} change */
export function editStage(side, change) {
  edit((situation) => {
    const seats = seatsOf(situation, side);
    const before = labelsOf(side, seats);
    change(seats);
    const after = labelsOf(side, seats);
    for (const [holomem, label] of before) if (!after.has(holomem)) dropActionsAbout(situation, label);
    relabel(situation, new Map([...before].map(([holomem, label]) => [label, after.get(holomem) ?? label])));
    const at = (/** @type {Position} */ position) =>
      seats.filter((seat) => seat.position === position).map((seat) => seat.holomem);
    const player = { ...situation[side], center: at("center")[0] ?? null };
    put(player, "collab", at("collab")[0]);
    put(player, "back", at("back"));
    situation[side] = player;
  });
}

/** @param {Pile | undefined} pile */
const spelt = (pile = 0) => [
  ...namedIn(pile),
  ...Array(Math.min(Math.max(sizeOf(pile) - namedIn(pile).length, 0), 1000)).fill("blank"),
];

/** The holomem as they are drawn, in the order of their seats. HP and colours with their bonuses come from the server.
 * @param {Situation | null} situation @param {Side} side @returns {Figure[]} */
export function figures(situation, side) {
  const start = study().data?.outcome?.start?.players[side];
  return [...labelsOf(side, seatsOf(situation, side))].map(([holomem, label], id) => {
    const face = faceOf(holomem.card);
    const ruled =
      start && figuresOf(start).find((each) => each.label === label && each.card === holomem.card);
    const hp = holomem.hp ?? ruled?.hp ?? face?.hp ?? USUAL.hp;
    return {
      id,
      label,
      card: holomem.card,
      under: spelt(holomem.under),
      cheer: spelt(holomem.cheer),
      attached: spelt(holomem.attached),
      colors: ruled?.colors ?? face?.colors ?? [],
      hp,
      damage: holomem.damage ?? Math.max(hp - (holomem.hp_left ?? hp), 0),
      resting: !!holomem.resting,
      down: false,
    };
  });
}

/** The board as it is written, even if it is impossible. @param {Situation} situation @returns {Mat} */
export function pictureOf(situation) {
  /** @param {Side} side @returns {MatSide} */
  const half = (side) => {
    const seats = seatsOf(situation, side);
    const at = (/** @type {Position} */ position) =>
      figures(situation, side).filter(({ id }) => seats[id].position === position);
    const pile = (/** @type {PileName} */ name) => ({
      count: sizeOf(situation[side]?.[name] ?? USUAL[name]),
      cards: null,
    });
    return {
      oshi: situation[side]?.oshi ?? "blank",
      center: at("center")[0] ?? null,
      collab: at("collab")[0] ?? null,
      back: at("back"),
      life: pile("life"),
      holo_power: pile("holo_power"),
      hand: pile("hand"),
      deck: pile("deck"),
      cheer_deck: pile("cheer_deck"),
      archive: pile("archive"),
      loose: [],
      waiting: [],
      lasting: study().data?.outcome?.start?.players[side].lasting ?? [],
    };
  };
  const { player = "A", number = USUAL.turn, step = "main" } = situation.turn ?? {};
  return {
    turn: { player, number, step },
    winner: null,
    check: null,
    resolving: [],
    players: { A: half("A"), B: half("B") },
  };
}
