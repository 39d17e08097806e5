import { PassThrough } from 'node:stream'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { linkToOpen } from './link-to-open.ts'

const ADDRESS = 'http://127.0.0.1:3080'
const LINK = `${ADDRESS}/#workbench-pair=abc`
const READY = `dsh web: ${ADDRESS}\n`
const PAIRING = `Workbench pairing link (one use): ${LINK}\n`

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout'] }))
afterEach(() => void vi.useRealTimers())

test.each([
  ['the link, printed before DSH is ready', [PAIRING, READY], LINK],
  ['the link, printed after', [READY, PAIRING], LINK],
  ['the link, split between chunks', [READY, PAIRING.slice(0, -3), PAIRING.slice(-3)], LINK],
  [
    'the link, with the login of DSH 0.2',
    [PAIRING.replace('#', '?token=t#'), READY],
    LINK.replace('#', '?token=t#'),
  ],
  ['the plain address when no link comes', [READY], ADDRESS],
  ['nothing while DSH is not ready', [PAIRING], undefined],
])('opens %s', async (_, chunks, expected) => {
  const output = new PassThrough()
  let opened: string | undefined
  void linkToOpen(output).then((link) => (opened = link))
  for (const chunk of chunks) output.write(chunk)
  await vi.runAllTimersAsync()
  expect(opened).toBe(expected)
})
