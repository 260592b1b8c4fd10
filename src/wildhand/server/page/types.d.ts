// The shapes that the modules share. Those of the server's answers follow server/schemas.py.

/** All that the address holds. */
interface Spot {
  tab: string;
  lang: string;
  variant: string;
  /** On the draw tab: a pay table, or a draw game. */
  play: string;
  deck: string;
  jokers: string;
  wild: string;
  wild_cards: string;
  seats: string[];
  board: string;
  dead: string;
  hand: string;
  against: string;
  gone: string;
}

type Setting = Exclude<keyof Spot, "seats">;

/** A text field of cards. Its key is a setting, or the number of a seat. */
interface Field {
  key: Setting | number;
  label: string;
  hint: string;
  /** How many cards it holds. */
  room: number;
  /** What errors call it. */
  names: string[];
}

interface Game {
  variant: string | { name: string };
  deck: string;
  jokers: number;
  wild: string;
  wild_cards: string | string[];
}

interface Games {
  default: Game & { wild_cards: string[] };
  variants: Record<string, { hole_size: number; board_size: number; has_draw: boolean }>;
  decks: string[];
  wild: string[];
  pays: Record<string, Game>;
}

interface RangeAnswer {
  range: string;
  combinations: number;
  grid: Record<string, number> | null;
  breakdown?: Record<string, { combinations: number; share: number }>;
}

interface FieldAnswer {
  cards: string[];
  error: string | null;
  warnings?: string[];
  player?: string;
  range?: RangeAnswer;
}

interface ReadAnswer {
  game: Game & { wild_cards: string[] };
  deck: string[];
  grid: string[][] | null;
  seats: number;
  players: FieldAnswer[];
  board: FieldAnswer;
  dead: FieldAnswer;
}

interface PlayerAnswer {
  win: number;
  tie: number;
  equity: number;
  stderr: number;
  high_win?: number;
  high_tie?: number;
  low_win?: number;
  low_tie?: number;
}

interface EquityAnswer {
  players: PlayerAnswer[];
  exact: boolean;
  deals: number;
}

interface HandAnswer {
  cards: string[];
  substitutes: string[];
  description: string;
  strength: number;
}

interface TableAnswer {
  winners: number[];
  hands: HandAnswer[];
  descriptions: string[];
  shares: number[];
  lows?: (HandAnswer | null)[];
  low_winners?: number[];
}

interface HoldAnswer {
  keep: string[];
  value: number;
  stderr: number;
}

/** What each route answers. */
interface Answers {
  games: Games;
  read: ReadAnswer;
  range: RangeAnswer;
  equity: EquityAnswer;
  "rank-table": TableAnswer;
  outs: { outs: string[][] };
  "equity-by-card": { by_card: Record<string, EquityAnswer> };
  hold: { holds: HoldAnswer[] };
}
