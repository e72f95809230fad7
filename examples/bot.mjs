// A strategy in JavaScript. It leads the suit in which it holds the most court cards and aces.
//
//   popejoan arena "exec:node examples/bot.mjs" standard
//   popejoan play LINK --strategy "exec:node examples/bot.mjs"

import { createInterface } from "node:readline";

function choose({ playable, events }) {
  const played = events.filter(({ type }) => type === "played").map(({ card }) => card);
  const dealt = events.find(({ type }) => type === "dealt");
  const held = dealt.cards.filter((card) => !played.includes(card));
  const honours = (lead) =>
    held.filter(([rank, suit]) => suit === lead[1] && "AJQK".includes(rank));
  return playable.toSorted((a, b) => honours(b).length - honours(a).length)[0];
}

for await (const line of createInterface({ input: process.stdin })) {
  const moves = JSON.parse(line).turns.map((turn) => ({
    token: turn.token,
    turn: turn.turn,
    card: choose(turn),
  }));
  console.log(JSON.stringify({ moves }));
}
