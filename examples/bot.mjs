// A bot as a program: it reads one view a line, and answers with one move a line.
import { createInterface } from "node:readline";

const numberOf = (card) => Number(card.slice(1));

/** How much a card is worth keeping, judged roughly by the phase's kinds of group. */
function worth(card, cards, needs) {
  if (card === "W") return 100;
  const twins = cards.filter((other) => numberOf(other) === numberOf(card)).length;
  if (needs.startsWith("color")) return cards.filter((other) => other[0] === card[0]).length;
  if (!needs.includes("run")) return twins;
  const central = 1 - Math.abs(numberOf(card) - 6.5) / 6;
  return needs.includes("set") ? twins + central : central - twins;
}

function choose({ moves, cards, discards, players, seat }) {
  if (moves.includes("take") && discards[discards.length - 1] === "W") return "take";
  const eager = moves.find((move) => !/^(discard|save)/.test(move));
  if (eager) return eager;
  const value = (move) => worth(move.split(" ")[1], cards, players[seat].needs);
  return moves.reduce((worst, move) => (value(move) < value(worst) ? move : worst));
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const view = JSON.parse(line);
  if (view.moves.length > 0) console.log(choose(view));
});
