import { expect } from './app'
import { exportedCampaign, importCampaign } from './stored'

/** Too brave to flee, and so tough that few fall. */
export const flock = (side, count, vessels) => ({
  side,
  unit: {
    kind: 'creature',
    name: `Flock ${side}`,
    count,
    ac: 5,
    hd: '99+999',
    airSpeed: 360,
    mf: '1',
    skirmish: { class: 'B', wings: 'none', morale: 12, attacks: [{ name: 'peck', damage: '1d2' }] },
    vessels,
  },
})

/** Begins a fight, in a window of 1280×720 that shows each round at once, without flying it. */
export async function beginFight(app, draft) {
  await app.resize(1280, 720)
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  const file = await exportedCampaign(app)
  const skirmishes = [{ draft: { separation: 600, ...draft }, fight: null }]
  await importCampaign(app, { ...file, campaign: { ...file.campaign, id: 'flocks', name: 'Flocks', skirmishes } })
  await app.goTo('Skirmish')
  await app.page.getByRole('button', { name: 'Begin the fight' }).click()
  await expect(app.page.getByRole('button', { name: 'Play round 1' })).toBeVisible({ timeout: 30_000 })
}

/** Two equal flocks, both flown by the pilot. */
export async function beginFlocks(app, flyers, perRank) {
  await beginFight(app, { squadrons: [flock('a', flyers / 2), flock('b', flyers / 2)], perRank })
  await app.page.getByRole('group', { name: 'Side A' }).getByLabel('Pilot', { exact: true }).click()
  await app.page.getByRole('button', { name: 'Back to all flyers' }).click()
}

/** Runs in the page. Gives the time from the click to the frame that shows the round. */
export async function playRound(round) {
  const changed = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()))
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    })
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const button = () =>
    [...document.querySelectorAll('button')].find((one) => one.textContent.trim() === `Play round ${round}`)
  const isShown = () => document.querySelector('[aria-label=Timeline]').ariaValueText === `After round ${round}`
  while (button()?.disabled ?? true) await changed()
  // Nobody clicks again sooner than this.
  await new Promise((resolve) => setTimeout(resolve, 150))
  const play = button()
  const started = performance.now()
  play.click()
  while (!isShown()) await changed()
  await painted()
  return performance.now() - started
}
