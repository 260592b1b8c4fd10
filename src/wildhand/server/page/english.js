// Everything that the page says, in English. Hands and errors are worded by the server.

export const ENGLISH = {
  title: "wildhand: poker odds, with jokers",
  otherLanguage: "中文",
  odds: "Odds",
  /** @type {Record<string, string>} */
  tabs: { odds: "Odds", draw: "Draw", arrange: "Arrange" },
  game: "Game",
  deck: "Deck",
  jokers: "Jokers",
  wildCards: "Wild cards",
  wildCardsHint: "2, or Jh Js",
  wildRule: "A wild card is",
  /** @param {number} seat */
  seat: (seat) => `Seat ${seat + 1}`,
  /** @param {string} range */
  seatHint: (range) => `Any hand. Try As Kd or ${range}`,
  anyCards: "Any cards",
  keptHint: "What it keeps, or dealt",
  dealt: "Dealt, and draws",
  ownWild: "Wild for each player",
  draws: "Draws to come",
  habits: { keep: "Keeps up to", stand: "Stands up to" },
  usual: "usual",
  returned: "Returned",
  working: "Working it out…",
  goOn: "Finish the card to see the answer.",
  /** @type {Record<string, string>} The halves of a split pot, by their orders. */
  sides: { "a-5": "A-5", "2-7": "2-7", badugi: "Badugi", "ace-high-badugi": "Badugi" },
  board: "Board",
  boards: "Boards",
  secondBoard: "Board 2",
  /** @param {number} number */
  boardNumber: (number) => `Board ${number + 1}`,
  /** @param {number} number */
  run: (number) => `Run ${number + 1}`,
  runHint: "The rest, if it is dealt",
  bets: "Bets",
  bet: "Bet",
  /** @param {string} seat */
  betOf: (seat) => `Bet: ${seat}`,
  deadMoney: "Antes",
  deadMoneyHint: "In the pot, and nobody's bet",
  giveBets: "Give all that each seat has put in, to see the chips and the pots. Type fold for a hand that has folded.",
  folded: "Folded",
  noFold: "Nobody folds here. Give cards, or leave it empty.",
  ofMainPot: "The percentages are for the main pot. The expected chips count every pot.",
  /** @param {number} number */
  pot: (number) => (number ? `Side pot ${number}` : "Main pot"),
  /** @param {string} chips */
  expects: (chips) => `Expects ${chips}`,
  /** @param {string} chips */
  isPaid: (chips) => `Gets ${chips}`,
  /** @type {(chips: string, seat: string) => string} */
  paidTo: (chips, seat) => `${seat} gets ${chips}`,
  /** @param {number[]} seats */
  seats: (seats) => `Seat${seats.length > 1 ? "s" : ""} ${seats.map((seat) => seat + 1).join(", ")}`,
  dead: "Dead",
  hand: "Hand",
  handHint: "Such as As Ks Qs 7h 7d",
  rival: "Against",
  rivalHint: "What the other player keeps",
  addSeat: "Add a seat",
  clearAll: "Clear all",
  /** @param {string} label */
  clear: (label) => `Clear: ${label}`,
  /** @param {string} label */
  remove: (label) => `Remove: ${label}`,
  /** @param {string} label */
  pickFor: (label) => `Pick for: ${label}`,
  noRoom: "Full: a grey card goes back",
  cards: "Cards",
  range: "Range",
  weight: "Weight",
  /** @param {number} count */
  combinations: (count) => `${count.toLocaleString("en")} combination${count === 1 ? "" : "s"}`,
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) => `${{ A: "Ace", K: "King", Q: "Queen", J: "Jack" }[rank] ?? rank} of ${suit}`,
  joker: "Joker",
  equity: "Equity",
  win: "Win",
  tie: "Tie",
  part: "Part",
  scoop: "Scoop",
  high: "High",
  low: "Low",
  /** @param {string} share */
  andTies: (share) => `(ties ${share})`,
  /** @param {string} deals */
  exact: (deals) => (deals === "1" ? "Exact: one deal" : `Exact: all ${deals} deals`),
  /** @type {(deals: string, error: string) => string} */
  sampled: (deals, error) => `Sampled: ${deals} deals, standard error ${error}`,
  showdown: "Showdown",
  /** @type {(seats: string[], hand: string, next?: string) => string} */
  verdict: (seats, hand, next) =>
    `${new Intl.ListFormat("en").format(seats)} ${seats.length > 1 ? "tie" : "wins"}. ${hand}${next ? ` beats ${next.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}` : ""}.`,
  colon: ": ",
  noLow: "No low",
  nobodyLow: "Nobody has a low, so the high takes all.",
  /** @param {string} share */
  ofThePot: (share) => `${share} of the pot`,
  outs: "Outs",
  /** @param {number} count */
  winningOuts: (count) => `${count} to win`,
  /** @param {number} count */
  leadingOuts: (count) => `${count} to take the lead`,
  /** @param {number} count */
  tyingOuts: (count) => `${count} only to draw level`,
  /** @param {number} count */
  splittingOuts: (count) => `${count} only to split`,
  /** @param {number} count */
  gainingOuts: (count) => `${count} for a larger part`,
  noOuts: "No seat that is behind has an out.",
  nextCard: "Equity after the next card",
  exactCards: "Exact, in percent. Click a card to deal it.",
  /** @param {string} error */
  sampledCards: (error) => `Sampled, in percent; standard error up to ${error}. Click a card to deal it.`,
  breakdown: "What the range has",
  breakdownKey: "The small number counts combinations, whatever their weights. The share goes by weight.",
  onlyTypes: "Kinds of pair are told apart only in hold'em with nothing wild.",
  flops: "What the range flops",
  flopsKey: "Exact, by weight, over every flop from the whole deck.",
  holds: "What to keep",
  paysNote: "The exact expected pay for one coin.",
  /** @param {number} draws */
  rivalNote: (draws) =>
    `Equity after ${["one draw", "two draws", "three draws"][draws - 1]}.${draws > 1 ? " The later ones follow a simple rule." : ""}`,
  exactHolds: "Exact.",
  /** @param {string} error */
  sampledHolds: (error) => `Sampled: standard error up to ${error}.`,
  /** @param {number} count */
  showAll: (count) => `Show all ${count}`,
  showBest: "Show the best",
  /** @param {string[]} lows */
  makes: (lows) => `Makes ${lows.join(", ")}`,
  /** @param {string} rank */
  lowTo: (rank) =>
    `${rank === "8" ? "an" : "a"} ${"four five six seven eight nine ten jack queen king".split(" ")["456789TJQK".indexOf(rank)] ?? "high ace"}`,
  /** @param {string} cards */
  keep: (cards) => `Keep ${cards}`,
  keepNothing: "Draw a whole new hand",
  standPat: "Stand pat",
  rivalUnknown: "Against is empty, so the other player is dealt an unknown hand, and draws to it.",
  closeHolds: "≈ marks a way that is within the sampling error of its neighbour, so their order is not sure.",
  payTable: "What a coin pays",
  wheel: "A-2-3-4-5 is",
  cardsHint: "7 for pai gow, or 13 for Chinese poker",
  /** @param {number} count */
  settings: (count) => (count === 1 ? "The best setting" : `The ${count} best settings`),
  settingsNote: "The front row is on top. Each row has its chance against a player who sets a random hand well.",
  /** @param {string} value */
  settingValue: (value) => `Rows won less rows lost: ${value}`,
  paiGow: "Use pai gow's usual rules",
  /** @param {number} count */
  pickMore: (count) => `Pick ${count} more card${count === 1 ? "" : "s"}.`,
  /** @param {string[]} labels */
  mend: (labels) => `Fix ${new Intl.ListFormat("en").format(labels)} to see the answer.`,
  mendToPaint: "Fix or clear this seat's text, and then you can paint.",
  /** @param {string} parts */
  unknown: (parts) => `The address has ${parts}, which is no choice here. Check the menus above.`,
  loading: "Loading the calculator. You can pick cards meanwhile.",
  tryAgain: "Try again",
  troubles: {
    download: "A download failed. Check the connection.",
    browser: "This browser cannot run the calculator, which needs WebAssembly with SIMD. Update it, or use another.",
    memory: "The calculator ran out of memory. Close other tabs, or narrow the ranges.",
    other: "The calculator stopped with an error.",
  },
  slow: "Still waiting for the server…",
  silent: "The server does not answer. Trying again…",
  /** @param {number} status */
  failed: (status) => `The server failed, with status ${status}. Trying again…`,
  away: "The server is away. Is wildhand serve still running? Trying again…",
  busy: "The server is busy. Trying again…",
  /** @type {Record<string, string>} By the server's name. One that is missing is shown with spaces. */
  names: {
    s: "spades",
    h: "hearts",
    d: "diamonds",
    c: "clubs",
    holdem: "Hold'em",
    omaha5: "5-card Omaha",
    omaha6: "6-card Omaha",
    "omaha-hi-lo": "Omaha hi-lo",
    "omaha5-hi-lo": "5-card Omaha hi-lo",
    "omaha6-hi-lo": "6-card Omaha hi-lo",
    stud: "7-card stud",
    "stud-hi-lo": "Stud hi-lo",
    draw: "5-card draw",
    "a-5": "A-5 lowball",
    "2-7": "2-7 lowball",
    greek: "Greek hold'em",
    "holdem-hi-lo": "Hold'em hi-lo",
    "courchevel-hi-lo": "Courchevel hi-lo",
    "three-card": "Three-card poker",
    full: "52 cards",
    short: "Short",
    "short-trips": "Short, trips over straight",
    unique: "Any but a repeat",
    any: "Any card at all",
    bug: "The bug",
    holdem_games: "Hold'em",
    omaha_games: "Omaha",
    stud_games: "Stud",
    draw_games: "Draw",
    three_card_games: "Three cards",
    none: "Nothing",
    lowest: "Their lowest rank",
    highest: "Their highest rank",
    two_card: "Two cards",
    three_card: "Three cards",
    one: "One board",
    twice: "Run it twice",
    double: "Two boards",
    low: "The lowest straight",
    second: "The second best straight",
    four_low: "Four 2s, 3s or 4s",
    four_low_with_kicker: "Four 2s, 3s or 4s, with A to 4",
    four_aces_with_kicker: "Four aces, with 2 to 4",
    open_ended: "Open-ended draw",
  },
};
