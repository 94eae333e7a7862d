import { exportedCampaign, importCampaign } from '../desktop/stored'

/**
 * Milliseconds from a real click to the end of the first frame that has an element matching `shown`, after one in
 * which nothing does. The pointer rests on its target for a moment first, as a hand's would.
 */
export async function clickToFrame(page, target, shown) {
  await target.hover()
  await page.waitForTimeout(200)
  await page.evaluate((selector) => {
    globalThis.timing = new Promise((resolve) => {
      let clicked
      let wasAbsent = !document.querySelector(selector)
      addEventListener('pointerup', ({ timeStamp }) => (clicked = timeStamp), { once: true, capture: true })
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) wasAbsent = true
        else if (wasAbsent && clicked) {
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)))
        }
      })
      observer.observe(document.body, { subtree: true, childList: true, attributes: true })
    })
  }, shown)
  await page.mouse.down()
  await page.mouse.up()
  return page.evaluate(() => globalThis.timing)
}

/** Launches the app afresh on the tests' campaign with some of its fields replaced. */
export async function relaunchWith(app, changesTo) {
  const { campaign, ...file } = await exportedCampaign(app)
  const changed = { ...campaign, id: 'bench', name: 'Bench', ...changesTo(campaign) }
  await importCampaign(app, { ...file, campaign: changed })
  await app.restart()
}
