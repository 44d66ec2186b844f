// The guided first games: a position, and each move with what to say before it. The engine plays them.

const LESSONS = {
  whyo: {
    rules: "whyo rounds=1",
    position: "holes=2,1,0,1,2,2,3,0,0,0,1,0 stores=20,16",
    moves: ["a", "k", "e", "l", "b"],
    advice: {
      0: "The near row is yours. Tap hole a to sow it: its counters drop one by one into the next holes.",
      2: "Your last counter fell in an empty hole, so that move ended. Now sow e: its last counter makes four in g, and you take them.",
      4: "If the last counter joins others without making four, they are all lifted for another lap. Sow b and watch.",
    },
    closing: "The machine had nothing left to sow, so you took the rest. The larger store wins. You are ready for a real game.",
  },
  whot: {
    rules: "whot",
    position:
      "hands=circle-4,cross-2,cross-10,star-7/circle-10,triangle-11,cross-3,cross-13 top=circle-7 next=square-11,square-13,whot,triangle-12",
    moves: ["circle-4", "circle-10", "cross-10", "cross-13", "cross-2", "draw", "draw", "cross-3", "whot-star", "draw", "star-7"],
    advice: {
      0: "Empty your hand to win. The top card is a circle, so any circle fits. Play your 4 of circles.",
      2: "The same number fits too. Play your 10 of crosses on the machine's 10.",
      4: "Some numbers are commands. Play your 2 of crosses, and the machine must pick two cards.",
      6: "Your star does not fit. Tap the market to draw a card.",
      8: "You drew a Whot, which goes on anything. Play it and call stars, the shape that you hold.",
      10: "The machine had no star. Play your last card to win.",
    },
    closing: "An empty hand wins. You are ready for a real game.",
  },
};

export function lesson(game) {
  const { rules, position, ...script } = LESSONS[game];
  return { ...script, record: `[Rules "${rules}"][Seed "1"][Agents "human,easy"][Position "${position}"]` };
}
