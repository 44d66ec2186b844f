// The guided first games: a position, and each move with what to say before it. The engine plays them.

const LESSONS = {
  whyo: {
    rules: "whyo",
    position: "holes=2,1,0,1,2,2,3,0,0,0,1,0 stores=20,16",
    moves: ["a", "k", "e", "l", "b"],
    advice: {
      0: "The near row is yours. Tap hole a to sow it: its counters drop one by one into the next holes.",
      2: "Your last counter fell in an empty hole, so that move ended. Now sow e: its last counter makes four in g, and you take them.",
      4: "If the last counter joins others without making four, they are all lifted for another lap. Sow b and watch.",
      5: "A game has two rounds. You won the first, so one of the machine's holes, with the star, is your extra hole: you may sow it too. Win more rounds to win.",
    },
    closing: "The machine had nothing left to sow, so you took the rest. The larger store wins the round.",
  },
  whot: {
    rules: "whot",
    position:
      "hands=circle-4,cross-2,cross-10,cross-14,star-1,star-5,star-7,star-8/circle-10,triangle-11,cross-3,cross-13 top=circle-7 " +
      "next=triangle-3,square-11,square-13,whot,triangle-12",
    moves: (
      "circle-4 circle-10 cross-10 cross-13 cross-14 cross-2 draw draw cross-3 whot-star draw star-1 star-8 star-5 draw star-7"
    ).split(" "),
    advice: {
      0: "Empty your hand to win. The top card is a circle, so any circle fits. Play your 4 of circles.",
      2: "The same number fits too. Play your 10 of crosses on the machine's 10.",
      4: "Some numbers are commands. Your 14, “All+1”, is general market: everyone else takes a card, and you play again.",
      5: "Your 2, “+2”, makes the machine pick two cards, unless it defends with a 2 of its own.",
      7: "Your stars do not fit. Tap the market to draw a card.",
      9: "You drew a Whot, which goes on anything. Play it and call stars, the shape that you hold.",
      11: "Your 1, “Hold”, is hold on: you play again.",
      12: "Your 8, “Miss”, is suspension: the next player misses a turn.",
      13: "Your 5, “+3”, makes the machine pick three cards.",
      15: "Play your last card to win.",
    },
    closing: "An empty hand wins. You are ready for a real game.",
  },
};

export function lesson(game) {
  const { rules, position, ...script } = LESSONS[game];
  return { ...script, record: `[Rules "${rules}"][Seed "1"][Agents "human,easy"][Position "${position}"]` };
}
