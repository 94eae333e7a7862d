// Loaded before the app. It hands over the tests' own campaign in place of the sample, and gives every new campaign
// its seed, so that no test rests on the sample's story or on the luck of the dice. It can also delay replies.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { app } from 'electron'

globalThis.replyDelayMs = Number(process.env.DESKTOP_DELAY_MS ?? 0)
const DELAYED_CALLS = process.env.DESKTOP_DELAYED_CALLS ?? ''

function replyTo(name, reply) {
  const { value } = JSON.parse(reply)
  if (!value) return reply
  const first = JSON.parse(readFileSync(process.env.FIRST_CAMPAIGN, 'utf8'))
  const file = name === 'campaign.sample' ? first : value
  const campaign = { ...file.campaign, id: value.campaign.id, seed: first.campaign.seed }
  return JSON.stringify({ ok: true, value: { ...file, campaign } })
}

app.on('web-contents-created', (_, { ipc }) => {
  const handle = ipc.handle.bind(ipc)
  ipc.handle = (channel, answer) =>
    handle(channel, async (event, id, name, ...rest) => {
      const reply = await answer(event, id, name, ...rest)
      if (globalThis.replyDelayMs > 0 && name.startsWith(DELAYED_CALLS)) await sleep(globalThis.replyDelayMs)
      return ['campaign.sample', 'campaign.create'].includes(name) ? replyTo(name, reply) : reply
    })
})
