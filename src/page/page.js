// Draws a tournament from the data that page.c has put in the page. It knows none of the game's
// rules: a replay is a list of what changed on the board. Text goes in only as text nodes.

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number | null} rank
 * @property {number} games
 * @property {number} wins
 * @property {number | null} mean
 * @property {number | null} low
 * @property {number | null} high
 * @property {number | null} [elo]
 * @property {number} [hunts]
 * @property {number} [stopped]
 * @property {number | null} [conceded]
 * @property {boolean | null} confined
 *
 * @typedef {{first: string, second: string, lead: number | null, told_apart: boolean}} Pair
 *
 * @typedef {object} Replay
 * @property {number} width
 * @property {number} height
 * @property {boolean} hasThinWalls
 * @property {string} ground A letter from A on for each tile's glyph, at the start.
 * @property {string} frames Each ends with a semicolon, and has triples: a figure's number, or 0 for
 *   the ground; a tile; and its glyph.
 * @property {[number, string][]} captions From which tick each is shown.
 * @property {string} interest
 * @property {string} fault
 * @property {string} stderr
 * @property {string} huntersFault
 * @property {string} huntersStderr
 *
 * @typedef {object} Look
 * @property {(string | null)[]} colours By glyph, as the sprites are.
 * @property {string[]} sprites
 * @property {string[]} embers
 * @property {string} ink
 * @property {string} white
 * @property {number} rubble
 * @property {number} ticksASecond
 *
 * @typedef {object} Report
 * @property {{mode: string, difficulty?: string, seed: string, maze_names?: string[], hunters?: string}} settings
 * @property {boolean} isVersus
 * @property {boolean} isLowerBetter
 * @property {string[]} names
 * @property {string[]} causes By outcome.
 * @property {number} won
 * @property {{bots: Standing[], pairs: Pair[], missing: number}} standings
 * @property {number[][]} games
 * @property {number} unlisted
 * @property {Look} look
 * @property {Record<string, Replay | undefined>} replays By the game's place in `games`.
 *
 * @typedef {(typeof games)[number]} Game
 * @typedef {Node | string} Content
 */

const MAZES_A_PAGE = 25;
const BINS = 40;
const SPRITE_SIDE = 6;
const TICKS_AN_EMBER = 2;
const LARGEST_CANVAS = 2400;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @type {Report} */
const report = JSON.parse(find('data', HTMLScriptElement).text);
const bots = report.standings.bots;
const games = report.games.map(([game, maze, bot, hunters, outcome, huntersOutcome, score, ticks], index) => ({
  game, maze, outcome, huntersOutcome, score, ticks,
  bot: report.names[bot],
  hunters: report.isVersus ? report.names[hunters] : '',
  replay: report.replays[index],
}));
const gamesByBot = Map.groupBy(games, (game) => game.bot);

// ---- Making elements

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Content[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} text */
const note = (text) => make('p', { className: 'note' }, text);

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

/** @param {number | null | undefined} value */
function figure(value) {
  if (typeof value !== 'number' || !Number.isFinite(value)) return '–';
  return numbers.format(Math.abs(value) < 200 && !report.isVersus ? value : Math.round(value));
}

/** @param {number} part @param {number} whole */
const percent = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

/** @param {Content[]} headings @param {Content[][]} rows The first of each heads its row. */
function table(headings, rows) {
  const head = make('tr', {}, ...headings.map((heading) => make('th', { scope: 'col' }, heading)));
  const body = rows.map(([first, ...rest]) =>
    make('tr', {}, make('th', { scope: 'row' }, first), ...rest.map((cell) => make('td', {}, cell))));
  return make('div', { className: 'scroll', tabIndex: 0 },
    make('table', {}, make('thead', {}, head), make('tbody', {}, ...body)));
}

/**
 * @param {string} label
 * @param {{x: number, width: number, height: number, isMean?: boolean}[]} bars Each from 0 to 1.
 * @param {boolean} isCentred
 */
function plot(label, bars, isCentred) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.classList.add('plot');
  svg.role = 'img';
  svg.ariaLabel = label;
  for (const { x, width, height, isMean } of bars) {
    const rect = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'rect'));
    for (const [name, value] of Object.entries({ x, width, height, y: (1 - height) / (isCentred ? 2 : 1) })) {
      rect.setAttribute(name, `${100 * value}%`);
    }
    rect.classList.toggle('mean', Boolean(isMean));
  }
  return svg;
}

/** @param {number[]} values @returns {[number, number]} The least, and how far it is to the most. */
function spanOf(values) {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  return [least, values.reduce((a, b) => Math.max(a, b), -Infinity) - least || 1];
}

/** @param {number} maze */
const mazeName = (maze) => report.settings.maze_names?.[maze] ?? `seed ${BigInt(report.settings.seed) + BigInt(maze)}`;

/** @param {Game} game */
const gameName = (game) => `${game.bot}${game.hunters ? ` hunted by ${game.hunters}` : ''}, game ${game.game}`;

/** @param {Game} game @param {number} [tick] */
function addressOf(game, tick) {
  const fields = new URLSearchParams({ game: `${game.game}`, bot: game.bot });
  if (game.hunters) fields.set('hunters', game.hunters);
  if (tick !== undefined) fields.set('tick', `${tick}`);
  return `#${fields}`;
}

/** @param {Game} game @param {string} text */
const linkTo = (game, text) => (game.replay ? make('a', { href: addressOf(game), title: gameName(game) }, text) : text);

// ---- The sections

/** @param {string} id @param {Content[]} contents */
const fill = (id, ...contents) => find(id, HTMLElement).append(...contents);

function showSummary() {
  const { mode, difficulty, seed, hunters } = report.settings;
  const facts = [mode, difficulty, hunters && `hunted by ${hunters}`, `${bots.length} bots`,
    `${figure(games.length + report.unlisted)} games`, `seed ${seed}`,
    report.standings.missing && `${figure(report.standings.missing)} games not yet played`];
  fill('summary', facts.filter(Boolean).join(' · '));
}

function showStandings() {
  const measure = (/** @type {Standing} */ bot) => (report.isVersus ? bot.elo : bot.mean) ?? NaN;
  const [least, span] = spanOf(bots.flatMap((bot) => [measure(bot), bot.low ?? NaN, bot.high ?? NaN]).filter(Number.isFinite));
  const place = (/** @type {number} */ value) => (0.98 * (value - least)) / span;
  const rows = bots.map((bot) => {
    const low = bot.low ?? measure(bot), high = bot.high ?? measure(bot);
    const interval = `${figure(bot.low)} to ${figure(bot.high)}`;
    const bars = [{ x: place(low) + 0.01, width: place(high) - place(low), height: 0.3 },
      { x: place(measure(bot)), width: 0.02, height: 1, isMean: true }];
    const hunting = [percent(bot.stopped ?? 0, bot.hunts ?? 0), figure(bot.conceded)];
    return [`${figure(bot.rank)}. ${bot.name}${bot.confined === false ? ' (trusted)' : ''}`, figure(measure(bot)), interval,
      plot(interval, Number.isFinite(low) ? bars : [], true), figure(bot.games), percent(bot.wins, bot.games),
      ...(report.isVersus ? [figure(bot.mean), ...hunting] : [])];
  });
  const headings = report.isVersus ? ['Elo', '95% interval', '', 'Runs', 'Got out', 'Scored', 'Stopped', 'Conceded']
    : ['Mean score', '95% interval', '', 'Games', 'Won'];
  fill('standings', table(['Bot', ...headings], rows),
    note(`An interval is where the figure would likely lie on other such mazes.${report.isLowerBetter ? ' A lower score is better.' : ''}`
      + (report.isVersus ? ' Got out and Scored are of its runs. Stopped and Conceded are of the runs that it hunted.' : '')));
}

function showCrossTable() {
  const pairs = new Map(report.standings.pairs.map((pair) => [JSON.stringify([pair.first, pair.second]), pair]));
  const [, span] = spanOf([0, ...report.standings.pairs.map((pair) => Math.abs(pair.lead ?? 0))]);
  const cell = (/** @type {Standing} */ row, /** @type {Standing} */ column) => {
    const pair = pairs.get(JSON.stringify([row.name, column.name])) ?? pairs.get(JSON.stringify([column.name, row.name]));
    if (!pair || pair.lead === null) return '–';
    const lead = pair.first === row.name ? pair.lead : 0 - pair.lead;
    const text = report.isVersus ? percent(1 + lead, 2) : `${lead > 0 ? '+' : ''}${figure(lead)}`;
    const shown = make('span', { className: 'share' }, pair.told_apart ? text : `(${text})`);
    shown.style.setProperty('--share', `${50 + (50 * lead) / (report.isVersus ? 1 : span)}%`);
    return shown;
  };
  find('cross', HTMLElement).hidden = bots.length < 2;
  fill('cross', table(['', ...bots.map((bot) => bot.name)], bots.map((row) => [row.name, ...bots.map((column) => cell(row, column))])),
    note(`${report.isVersus ? 'The share of the points that each row took from each column' : 'By how much each row did better than each column, on the same games'}.${report.standings.pairs.every((pair) => pair.told_apart) ? '' : ' A figure in brackets may be chance.'}`));
}

function showHighlights() {
  const order = ['best', 'upset', 'closest', 'fault', 'worst'];
  const kept = bots.flatMap((bot) => gamesByBot.get(bot.name) ?? []).filter((game) => game.replay);
  const items = order.flatMap((interest) => kept.filter((game) => game.replay?.interest === interest).slice(0, Math.max(4, bots.length))
    .map((game) => make('li', {}, `${interest === 'closest' ? 'close call' : interest}: `, linkTo(game, gameName(game)), `, score ${figure(game.score)}`)));
  fill('highlights', make('ul', {}, ...items), note(kept.length === games.length && !report.unlisted
    ? 'Every game has a replay: click its score under By maze.'
    : `To keep this page small, ${figure(kept.length)} of ${figure(games.length + report.unlisted)} games have replays: each bot's best, worst and first faults, the closest games, the upsets, and then the first. Those are links, and "culdesac replay" shows any other.`));
}

function showScores() {
  const [least, span] = spanOf(games.map((game) => game.score));
  const rows = bots.map((bot) => {
    const scores = (gamesByBot.get(bot.name) ?? []).map((game) => game.score);
    const counts = Array.from({ length: BINS }, () => 0);
    for (const score of scores) counts[Math.min(BINS - 1, Math.floor((BINS * (score - least)) / span))]++;
    const most = Math.max(1, ...counts);
    const bars = counts.map((count, bin) => ({ x: bin / BINS, width: 0.9 / BINS, height: count && Math.max(0.04, count / most) }));
    const sorted = scores.toSorted((a, b) => a - b);
    return [bot.name, plot(`Scores from ${figure(sorted[0])} to ${figure(sorted.at(-1))}`, bars, false), figure((sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2)];
  });
  fill('scores', table(['Bot', `${figure(least)} to ${figure(least + span)}`, 'Median'], rows),
    note('How many games each bot had at each score, with the lowest scores on the left.'));
  if (report.unlisted) fill('scores', note(`This and what follows cover only the first ${figure(games.length)} games.`));
}

function showLosses() {
  const outcomes = [...new Set(games.map((game) => game.outcome))].filter((outcome) => outcome !== report.won).sort();
  const huntingFaults = Map.groupBy(games.filter((game) => game.huntersOutcome), (game) => game.hunters);
  const count = (/** @type {Game[]} */ lost) => (lost.length ? linkTo(lost.find((game) => game.replay) ?? lost[0], figure(lost.length)) : '–');
  const hasFaults = report.isVersus && huntingFaults.size > 0;
  const rows = bots.map((bot) => [bot.name,
    ...outcomes.map((outcome) => count((gamesByBot.get(bot.name) ?? []).filter((game) => game.outcome === outcome))),
    ...(hasFaults ? [count(huntingFaults.get(bot.name) ?? [])] : [])]);
  fill('losses', outcomes.length || hasFaults
    ? table(['Bot', ...outcomes.map((outcome) => report.causes[outcome]), ...(hasFaults ? ['failed as the hunters'] : [])], rows)
    : note('No game was lost.'));
}

function showMazes() {
  const mazes = [...Map.groupBy(games, (game) => game.maze)];
  const holder = make('div', {}), where = make('span', {});
  const earlier = make('button', {}, 'Earlier'), later = make('button', {}, 'Later');
  let first = 0;
  // A few games are shown one by one, and more by their mean.
  const cell = (/** @type {Game[]} */ played) => {
    const scoreOf = (/** @type {Game} */ game) => linkTo(game, `${figure(game.score)}${game.outcome === report.won ? '✓' : ''}`);
    const line = (/** @type {Game} */ game) => make('div', {}, make('small', { className: 'note' }, game.hunters && `from ${game.hunters} `), scoreOf(game));
    if (played.length <= 4) return make('div', {}, ...played.map(line));
    const mean = played.reduce((sum, game) => sum + game.score, 0) / played.length;
    return linkTo(played.find((game) => game.replay) ?? played[0], `mean ${figure(mean)} of ${played.length}`);
  };
  const turn = (/** @type {number} */ pages) => {
    first += pages * MAZES_A_PAGE;
    const rows = mazes.slice(first, first + MAZES_A_PAGE).map(([maze, played]) =>
      [mazeName(maze), ...bots.map((bot) => cell(played.filter((game) => game.bot === bot.name)))]);
    holder.replaceChildren(table(['Maze', ...bots.map((bot) => bot.name)], rows));
    where.textContent = `${figure(first + 1)} to ${figure(first + rows.length)} of ${figure(mazes.length)}`;
    earlier.disabled = first === 0;
    later.disabled = first + MAZES_A_PAGE >= mazes.length;
  };
  earlier.onclick = () => turn(-1);
  later.onclick = () => turn(1);
  turn(0);
  fill('mazes', holder, make('div', { className: 'bar' }, earlier, later, where),
    note(`✓ marks a win.${report.isVersus ? ' A bot has a run on each maze from each other bot\'s hunters.' : ''}`));
}

// ---- Replays

/** A replay's board, which can be put at any tick. */
class Board {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.frames = replay.frames.split(';').slice(0, -1).map((frame) => frame.match(/\d+/g)?.map(Number) ?? []);
    this.tick = -1;
    this.ground = new Uint8Array(replay.ground.length);
    this.changedAt = new Int32Array(replay.ground.length);
    /** @type {[number, number][]} The tile and glyph of each. */
    this.figures = [];
    const scale = Math.max(1, Math.min(12, Math.floor(LARGEST_CANVAS / 4 / Math.max(replay.width, replay.height))));
    this.cell = scale * (replay.hasThinWalls ? 6 : 4);
    this.wall = scale * (replay.hasThinWalls ? 2 : 4);
  }

  /** @param {number} tick */
  seek(tick) {
    if (tick < this.tick || this.tick < 0) {
      this.ground = Uint8Array.from(this.replay.ground, (letter) => letter.charCodeAt(0) - 'A'.charCodeAt(0));
      this.changedAt.fill(-1000);
      this.tick = -1;
    }
    while (this.tick < tick) {
      const frame = this.frames[++this.tick];
      for (let i = 0; i < frame.length; i += 3) {
        const [number, tile, glyph] = frame.slice(i, i + 3);
        if (number) {
          this.figures[number - 1] = [tile, glyph];
        } else {
          this.ground[tile] = glyph;
          this.changedAt[tile] = this.tick;
        }
      }
    }
  }

  /** @param {number} tiles How many pixels so many take, from the edge. */
  edge(tiles) {
    return (tiles >> 1) * (this.cell + this.wall) + (tiles & 1) * this.wall;
  }

  /** @param {number} tile @returns {[number, number, number, number]} */
  box(tile) {
    const x = tile % this.replay.width, y = Math.floor(tile / this.replay.width);
    return [this.edge(x), this.edge(y), x & 1 ? this.cell : this.wall, y & 1 ? this.cell : this.wall];
  }

  /** @param {HTMLCanvasElement} canvas */
  draw(canvas) {
    const { look } = report;
    canvas.width = this.edge(this.replay.width);
    canvas.height = this.edge(this.replay.height);
    const pen = canvas.getContext('2d');
    if (!pen) return;
    this.ground.forEach((glyph, tile) => {
      const ember = glyph === look.rubble ? look.embers[Math.floor((this.tick - this.changedAt[tile]) / TICKS_AN_EMBER)] : undefined;
      const colour = ember ?? look.colours[glyph];
      if (!colour) return;
      pen.fillStyle = colour;
      pen.fillRect(...this.box(tile));
    });
    const pixel = this.cell / SPRITE_SIDE;
    for (const [tile, glyph] of this.figures) {
      const [x, y, width, height] = this.box(tile);
      /** @type {Record<string, string | null | undefined>} */
      const colours = { '#': look.colours[glyph], o: look.ink, '+': look.white };
      [...look.sprites[glyph]].forEach((letter, i) => {
        pen.fillStyle = colours[letter] ?? 'transparent';
        pen.fillRect(x + (width - this.cell) / 2 + (i % SPRITE_SIDE) * pixel,
          y + (height - this.cell) / 2 + Math.floor(i / SPRITE_SIDE) * pixel, pixel, pixel);
      });
    }
  }
}

const dialog = find('player', HTMLDialogElement);
const slider = find('slider', HTMLInputElement);
const speed = find('speed', HTMLSelectElement);
const playButton = find('play', HTMLButtonElement);

/** @type {{game: Game, board: Board} | undefined} */
let watched;
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

/** @param {number} wanted */
function showTick(wanted) {
  if (!watched) return;
  const { board } = watched;
  const last = board.frames.length - 1, tick = Math.max(0, Math.min(last, Math.floor(wanted) || 0));
  board.seek(tick);
  board.draw(find('board', HTMLCanvasElement));
  slider.max = `${last}`;
  slider.value = `${tick}`;
  find('tick', HTMLOutputElement).value = `tick ${tick} of ${last}`;
  find('caption', HTMLElement).textContent = board.replay.captions.findLast(([from]) => from <= tick)?.[1] ?? '';
  if (tick === last && timer !== undefined) pause();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  playButton.textContent = 'Play';
  if (watched) history.replaceState(null, '', addressOf(watched.game, watched.board.tick));
}

function play() {
  clearInterval(timer);
  if (slider.value === slider.max) showTick(0);
  const rate = Number(speed.value) * report.look.ticksASecond, stride = Math.ceil(rate / 32);
  timer = setInterval(() => showTick(slider.valueAsNumber + stride), (1000 * stride) / rate);
  playButton.textContent = 'Pause';
}

/** @param {number} tick */
function stopAt(tick) {
  showTick(tick);
  pause();
}

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const game = gamesByBot.get(fields.get('bot') ?? '')?.find((each) =>
    `${each.game}` === fields.get('game') && each.hunters === (fields.get('hunters') ?? ''));
  if (!game?.replay) {
    dialog.close();
    return;
  }
  const { fault, stderr, huntersFault, huntersStderr } = game.replay;
  watched = { game, board: new Board(game.replay) };
  find('title', HTMLElement).textContent = `${gameName(game)}, on ${mazeName(game.maze)}`;
  find('result', HTMLElement).textContent = `Result: ${report.causes[game.outcome]}, score ${numbers.format(game.score)}.`
    + `${fault && ` It ${fault}.`}${huntersFault && ` The hunters' bot ${huntersFault}.`}`;
  find('output', HTMLElement).textContent = `${stderr}${huntersStderr}`;
  if (!dialog.open) dialog.showModal();
  stopAt(Number(fields.get('tick')));
  if (!fields.has('tick') && !matchMedia('(prefers-reduced-motion)').matches) play();
}

playButton.onclick = () => (timer === undefined ? play() : pause());
find('step', HTMLElement).onclick = () => stopAt(slider.valueAsNumber + 1);
find('back', HTMLElement).onclick = () => stopAt(slider.valueAsNumber - 1);
find('close', HTMLElement).onclick = () => dialog.close();
slider.oninput = () => stopAt(slider.valueAsNumber);
speed.onchange = () => timer === undefined || play();
dialog.onclose = () => {
  if (dialog.open) return; // another game has been opened meanwhile
  watched = undefined;
  pause();
  history.replaceState(null, '', '#');
};
dialog.onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isPlain = event.target !== speed && !event.altKey && !event.metaKey;
  if (step && isPlain) stopAt(slider.valueAsNumber + step);
  else if (event.key === ' ' && (event.target === slider || event.target === dialog)) playButton.click();
  else return;
  event.preventDefault();
};
addEventListener('hashchange', followAddress);

for (const show of [showSummary, showStandings, showCrossTable, showHighlights, showScores, showLosses, showMazes]) show();
followAddress();
