// The shapes that the modules share. `make lint` generates those of the routes from the OpenAPI description.

type Schemas = import("../../../../build/page/routes").components["schemas"];
type Paths = import("../../../../build/page/routes").paths;
type Operation<Route extends keyof Paths> = NonNullable<Paths[Route]["post"] | Paths[Route]["get"]>;
type JsonOf<Part> = Part extends { content: { "application/json": infer Json } } ? Json : never;
type RequestOf<Route extends keyof Paths> = JsonOf<Operation<Route>["requestBody"]>;
type AnswerOf<Route extends keyof Paths> = JsonOf<Operation<Route>["responses"][200]>;

type Games = Schemas["GamesAnswer"];
type FieldAnswer = Schemas["FieldAnswer"];
type ReadAnswer = Schemas["ReadAnswer"];
type EquityAnswer = Schemas["EquityAnswer"];

/** What Preact draws. */
type View = object | string | number | boolean | null | undefined;

/** The question. All of it is in the address, and nothing else is. */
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
  /** One for each seat, or none while the spot is not about money. */
  bets: string[];
  dead_money: string;
  /** "one", "twice" or "double". */
  boards: string;
  board: string;
  /** The rest of each board, when it is run twice. */
  run1: string;
  run2: string;
  board2: string;
  dead: string;
  hand: string;
  against: string;
  gone: string;
  /** On the arrange tab. */
  cards: string;
  wheel: string;
  /** The deck's settings that were changed on the arrange tab. They hold only there. */
  arranging: Partial<Record<Setting, string>>;
  /** "none", "lowest" or "highest". */
  own_wild: string;
  draws: string;
  /** A rank for each seat, with commas; and the same for the draw tab. */
  keep: string;
  stand: string;
  hold_keep: string;
  hold_stand: string;
}

type Setting = Exclude<keyof Spot, "seats" | "bets" | "arranging">;

/** Names a text of the spot. A number is a seat. */
type Key = Setting | number | `bet-${number}`;

interface Field {
  key: Key;
  /** The part of a request to /read that has it. */
  part: "players" | "board" | "more_boards" | "dead" | "bets" | "dead_money";
  label: string;
  hint: string;
  /** How many cards it holds. */
  room: number;
  /** What refusals call it. */
  names: string[];
}

/** Where the next pick goes. Each step of the history keeps its own. */
interface Cursor {
  key: Key;
  /** Whether the user has chosen the grid or the deck. If not, a range gets the grid. */
  wantsGrid: boolean | null;
}

/** New weights for classes of hands. */
type Weights = Record<string, number>;

interface Stroke {
  key: Key;
  weights: Weights;
}

/** Each keeps the `read` that it answers, since it stays in sight, dimmed, until the next one comes. */
interface Panels {
  answer?:
    | { faults: true }
    | { lacking: number }
    | { equity: EquityAnswer; sides: string[]; read: ReadAnswer }
    | { showdown: Schemas["TableAnswer"]; sides: string[]; read: ReadAnswer }
    | { holds: Schemas["HoldAnswer"][]; pays: boolean; draws: number; read: ReadAnswer }
    | { arrangements: Schemas["ArrangementAnswer"][]; read: ReadAnswer };
  outs?: Refused | { pots: Schemas["PotOutsAnswer"][]; isLast: boolean };
  "next-cards"?: Refused | { byCard: Record<string, EquityAnswer>; now: EquityAnswer; read: ReadAnswer };
  breakdown?: Refused | { ranges: { seats: number[]; range: Schemas["RangeAnswer"] }[]; read: ReadAnswer };
}

interface Refused {
  refused: string;
}

interface State {
  spot: Spot;
  /** The parts of the address that name no choice, and were passed over. */
  unknown: string[];
  cursor: Cursor;
  /** Those of the other tabs. */
  parkedCursors: Record<string, Cursor>;
  /** The field whose typing is still one step of the history. */
  typingIn: Key | null;
  /** An input method has not finished its word, so the text is not at fault yet. */
  isComposing: boolean;
  /** What the server made of each field, and of which text. */
  meanings: Partial<Record<Key, { text: string; meaning: FieldAnswer }>>;
  /** By "key=text": the places from which cards were taken back, in rising order. They are filled first. */
  gaps: Record<string, number[]>;
  /** The last one that succeeded, for its wild cards and its number of seats. */
  read: ReadAnswer | null;
  refusal: { field: string; message: string } | null;
  /** Those that the server has yet to write, the oldest first. */
  strokes: Stroke[];
  /** The stroke that is being made. */
  stroke: { weight: number; weights: Weights; x: number; y: number } | null;
  brush: number;
  mapSeat: number;
  /** The row of the seat that was just removed. Another has slid under the pointer, and is safe until that leaves. */
  removedAt: number | null;
  /** Whether every hold or setting is listed, and not only the best few. */
  showsAll: boolean;
  panels: Panels;
  /** The panels that do not answer the spot yet. */
  stale: (keyof Panels)[];
}
