// The types that explorers share. docs/explorers.md shows how to use them.

/**
 * @typedef {number | string | boolean} Setting
 * @typedef {Record<string, Setting>} Settings  Each control's value, by name.
 *   Each view has a narrower type of its own, which mirrors its Python class.
 *
 * @typedef {{name: string, label: string, value?: Setting}} Named  `value` is the book's own.
 * @typedef {Named & {kind?: "slider" | "counter", min: number, max: number, step: number,
 *   whole?: boolean}} Slider
 * @typedef {Named & {kind: "choice", options: [value: string | number, label: string][]}} Choice
 * @typedef {Named & {kind: "checkbox"}} Checkbox
 * @typedef {Slider | Choice | Checkbox} Control  One setting, as controls.py describes it.
 *
 * @typedef {object} Host  What an input is given.
 * @property {string} id
 * @property {(value: Setting) => void} set
 * @property {() => void} hold  Keeps the value still while it is typed.
 * @property {(words: string) => void} note  For a value that cannot be.
 *
 * @typedef {{element: HTMLElement, show: (now: Adjustment) => void}} Input
 * @typedef {{view: string, title: string, controls: Control[], data: unknown}} Spec
 * @typedef {{loaded?: string, uploaded?: string, error?: string}} Message  From Python.
 * @typedef {(message: Message, buffers: DataView<ArrayBuffer>[]) => void} Listener
 *
 * @typedef {object} Model  anywidget's model, or the page's stand-in for it.
 * @property {(name: string) => unknown} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: Listener) => void} on
 * @property {(event: string, listener: Listener) => void} off
 * @property {(message: {load?: string, upload?: string}, callbacks?: undefined,
 *   buffers?: ArrayBuffer[]) => void} send
 * @property {string} [site]  Only on a page: the address of its scripts.
 * @property {(name: string) => Promise<Response>} [load]  Only on a page: fetches a file.
 * @property {{forget: () => void}} [link]  Only on a page whose address holds settings.
 * @property {(onChange: () => void, notice: HTMLElement) => Promise<GameBackend>} [savedGames]
 *   Only on a page.
 *
 * @typedef {{render: (context: {model: Model, el: HTMLElement}) => () => void}} View
 */

/**
 * @typedef {object} Adjustment  How a view changes a control or an action's button.
 * @property {Setting} [value]
 * @property {number[]} [stops]  The only values on offer, evenly spaced along the track.
 * @property {number[]} [notches]  The same, but any value between them can still be typed.
 * @property {number[]} [meanings]  The number that each value stands for.
 * @property {number} [unit]  What a value of 1 stands for.
 * @property {number} [max]
 * @property {string} [text]  Shown in place of the number.
 * @property {boolean} [disabled]
 */

/**
 * @template [S=Settings]
 * @template [D=unknown]
 * @typedef {object} Shell  The card that holds a view.
 * @property {HTMLElement} el
 * @property {HTMLElement} stage
 * @property {HTMLElement} panel
 * @property {HTMLElement} words
 * @property {Model} model
 * @property {string} title
 * @property {Control[]} controls
 * @property {D} data
 * @property {string} [site]
 * @property {AbortSignal} signal
 * @property {() => S} settings
 * @property {(changes: Partial<S>, byReader?: boolean) => void} change
 * @property {(event: "change" | "input" | "reset" | "resize",
 *   listener: (changes: Partial<S>) => void) => void} on
 * @property {() => {width: number, height: number, zoom: number}} room
 * @property {(step: (seconds: number) => void) => Ticker} ticker
 * @property {(adjustments?: Partial<Record<string, Adjustment>>) => void} show
 * @property {(control: Control, changesFor?: (value: Setting) => Partial<S>) => void}
 *   addControl
 * @property {(...content: (string | Node)[]) => void} note
 * @property {(name: string) => Promise<Response>} load
 */

/**
 * @typedef {{start: () => void, stop: () => void, isRunning: () => boolean}} Ticker
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes  Of an SVG element.
 * @typedef {[x: number, y: number]} Point
 * @typedef {((value: number) => number) &
 *   {invert: (pixel: number) => number, start: number, stop: number}} Scale
 */

/**
 * @template [S=Settings]
 * @template {string} [Extra=never]  The names of its actions and derived sliders.
 * @typedef {object} Frame  One drawing, and its result in words.
 * @property {number} height
 * @property {SVGElement[]} marks
 * @property {string} words
 * @property {{[Name in keyof S | Extra]?: Adjustment}} [controls]
 * @property {(pressX: number, pressY: number) =>
 *   ((x: number, y: number) => Partial<S>) | false | undefined} [drag]
 * @property {string} [cursor]
 */

/**
 * @template [S=Settings]
 * @template [D=unknown]
 * @template {string} [Extra=never]
 * @typedef {(settings: S, data: D, width: number, tallest: number) => Frame<S, Extra>} Draw
 */

/**
 * @template [S=Settings]
 * @typedef {{name: keyof S, every: number, by?: number, loop?: boolean, auto?: boolean}} Play
 */

/**
 * @template S, D
 * @typedef {{label: string, name?: string, run: (settings: S, data: D) => Partial<S>}} Action
 */

/**
 * @template S, D
 * @typedef {Omit<Slider, "max"> & {max?: number,
 *   set: (value: number, settings: S, data: D) => Partial<S>}} Derived
 */

/**
 * @template [S=Settings]
 * @template [D=unknown]
 * @typedef {{play?: Play<S>, actions?: Action<S, D>[], derived?: Derived<S, D>[]}} Options
 */

/**
 * @typedef {object} Scene  Push-T's constants, from scene.py.
 * @property {number} side
 * @property {number} handRadius
 * @property {number[][][]} boxes
 * @property {number[][]} outline
 * @property {number[]} centre
 * @property {number[]} goal
 * @property {number[]} walls
 * @property {number} enoughCover
 * @property {number} mostTicks
 * @property {number} steps
 * @property {number} seconds
 * @property {number} pull
 * @property {number} drag
 * @property {number} mass
 * @property {number} moment
 * @property {number} rounds
 * @property {number} slop
 * @property {number} overlapLeft
 *
 * @typedef {object} GameRecord  One saved game of Push-T.
 * @property {number[] | null} start  The hand's x and y, then the T's x, y and twist.
 * @property {number[]} targets  The hand's target at each tick: x, y, x, y and so on.
 * @property {number} score
 *
 * @typedef {object} GameBackend  Where the playground stores games.
 * @property {() => string[]} ids  Oldest first.
 * @property {(id: string) => GameRecord} get
 * @property {(id: string, record: GameRecord) => void} put
 * @property {(id: string) => void} remove
 */

export {};
