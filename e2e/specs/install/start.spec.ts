import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import getPort from 'get-port'
import { PAIRING_LINE, READY_LINE } from '../../../scripts/lib/dsh.ts'
import { DshProcess } from '../../harness/dsh-process.ts'
import { expect } from '../../harness/index.ts'
import { cloneCheckout, envWithoutPnpm, test } from './outside.ts'

test('the start command takes a fresh clone to a pairing link', async ({ outside }) => {
  test.slow()
  const clone = join(outside, 'clone')
  const home = join(outside, 'home')
  await cloneCheckout(clone)
  const env = { ...envWithoutPnpm(outside), DSH_HOME: home }
  const port = await getPort()
  const url = `http://127.0.0.1:${port}`

  async function startThenStop(signal: NodeJS.Signals) {
    const args = ['-y', 'pnpm@12', 'start', '--port', String(port), '--no-open']
    const start = new DshProcess('npx', args, { cwd: clone, env, detached: true })
    try {
      expect(await start.printed(READY_LINE)).toBe(url)
      expect(await start.printed(PAIRING_LINE)).toContain(`${url}/#workbench-pair=`)
    } finally {
      await start.stop(signal)
    }
    await expect(fetch(url)).rejects.toThrow()
    return start.output.match(/(Building|Packing|Adding) \w+/g) ?? []
  }

  const install = ['Packing plugin', 'Adding plugin', 'Adding plugin']
  await test.step('the first start builds once', async () => {
    expect(await startThenStop('SIGTERM')).toEqual(['Building plugin', 'Building assets', ...install])
  })
  await test.step('the second does nothing but boot', async () => {
    expect(await startThenStop('SIGINT')).toEqual([])
  })
  await test.step('changed source replaces the installed code', async () => {
    appendFileSync(
      join(clone, 'apps/server-plugin/src/dsh/index.ts'),
      'export const editedAfterInstall = 1\n',
    )
    expect(await startThenStop('SIGTERM')).toEqual(['Building plugin', ...install])
    const installed = join(home, 'profiles/web/node_modules/dsh-workbench/dist/index.js')
    expect(readFileSync(installed, 'utf8').includes('editedAfterInstall')).toBe(true)
  })
})
