// Opens the pages that the real program writes, in headless Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const MARKUP = '</script><img src onerror\u2009"x"><b>&amp;';
const program = resolve(process.env.CULDESAC ?? '../../build/culdesac');
const folder = mkdtempSync(join(tmpdir(), 'culdesac-page-'));
const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name @param {string[]} options */
function tournament(name, ...options) {
  const results = join(folder, `${name}.jsonl`), path = join(folder, `${name}.html`);
  execFileSync(program, ['tournament', '--seed', '1', '--out', results, ...options], { stdio: 'pipe', cwd: folder });
  execFileSync(program, ['report', results, '--html', path], { stdio: 'pipe' });
  /** @type {{bot: string, hunters?: string, game: number, score: number, ticks: number}[]} */
  const lines = readFileSync(results, 'utf8').trim().split('\n').slice(1).map((line) => JSON.parse(line));
  return { path, lines };
}

/** Fails the test on any error or request. @param {string} path */
async function open(path, hash = '', width = 1100) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  page.on('pageerror', (error) => assert.fail(error));
  page.on('request', (request) => assert.match(request.url(), /^file:/));
  await page.goto(pathToFileURL(path) + hash);
  return page;
}

const versus = tournament('versus', '--mode', 'versus', '--games', '3', '--trust', '--bot', 'evader+encircler',
  '--bot', 'greedy', '--bot', `${MARKUP}=echo '<i>oh</i>' >&2`);

test('a click plays a game, and the controls move through it', async () => {
  const page = await open(versus.path);
  assert.match(await page.innerText('#standings tbody tr'), /^1\. evader\+encircler/);
  await page.click('#highlights a');
  await page.getByText(/^tick [3-9] of/).waitFor();
  await page.click('#play');
  await page.locator('#slider').fill('40');
  await page.click('#step');
  assert.match(await page.innerText('#tick'), /^tick 41 of/);
  const picture = () => page.locator('#board').evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  const before = await picture();
  await page.locator('#slider').fill('90');
  assert.notEqual(await picture(), before);
  await page.locator('#slider').fill('41');
  assert.equal(await picture(), before);
  assert.match(page.url(), /tick=41$/);
  await page.selectOption('#speed', '16');
  await page.click('#play');
  await page.getByText(/^tick (\d+) of \1$/).waitFor();
});

test('a link names a tick, and the last frame has the result', async () => {
  const page = await open(versus.path);
  for (const { bot, hunters = '', game, score, ticks } of versus.lines.filter((line) => line.bot !== MARKUP)) {
    await page.goto(`${pathToFileURL(versus.path)}#${new URLSearchParams({ game: `${game}`, bot, hunters, tick: '99999' })}`);
    await page.getByText(`${bot} hunted by ${hunters}, game ${game}, on`).waitFor();
    assert.equal(await page.innerText('#tick'), `tick ${ticks} of ${ticks}`);
    assert.match(await page.innerText('#caption'), new RegExp(`score ${score}$`));
  }
});

test("a bot's name and output stay text", async () => {
  const page = await open(versus.path, `#${new URLSearchParams({ game: '0', bot: MARKUP, hunters: 'greedy' })}`);
  assert.ok((await page.innerText('#title')).startsWith(MARKUP));
  assert.equal((await page.innerText('#output')).trim(), '<i>oh</i>');
  assert.equal(await page.locator('img, b, i').count(), 0);
});

test("it works by keyboard, at a phone's width", async () => {
  const page = await open(versus.path, '', 360);
  const overflows = (/** @type {string} */ selector) => page.locator(selector).evaluate((box) => box.scrollWidth > box.clientWidth);
  assert.equal(await overflows('html'), false);
  for (let presses = 0; presses < 9 && !(await page.locator('a:focus').count()); presses++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByText('Pause').waitFor();
  await page.keyboard.press('Space');
  const tick = Number(await page.inputValue('#slider'));
  await page.keyboard.press('ArrowRight');
  assert.equal(Number(await page.inputValue('#slider')), tick + 1);
  assert.equal(await overflows('#player'), false);
  await page.keyboard.press('Escape');
  await page.locator('#player').waitFor({ state: 'hidden' });
});

for (const mode of ['chase', 'tide', 'explore', 'mouse']) {
  test(`a game of ${mode} can be watched to its end`, async () => {
    const { path, lines } = tournament(mode, '--mode', mode, '--games', '2', '--bot', 'flood');
    const page = await open(path, '#game=0&bot=flood&tick=99999');
    assert.equal(await page.innerText('#tick'), `tick ${lines[0].ticks} of ${lines[0].ticks}`);
  });
}

test('ten thousand games make a small page, which says what it left out', async () => {
  const { path } = tournament('large', '--games', '5000', '--jobs', '2', '--bot', 'greedy', '--bot', 'wall');
  assert.ok(statSync(path).size < 10e6);
  const page = await open(path);
  assert.match(await page.innerText('#highlights'), /of 10,000 games have replays/);
  await page.getByText('Later').click();
  await page.getByText('26 to 50 of 5,000').waitFor();
});
