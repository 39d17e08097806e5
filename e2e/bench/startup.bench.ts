import { execa } from 'execa'
import { CLI } from '../harness/cli.ts'
import { clientGzipKb } from '../harness/client-size.ts'
import { Dsh } from '../harness/dsh.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

/** What the plugin adds to a start: of the CLI beside bare Node, and of DSH beside DSH without it. */
export default async function startup(): Promise<Figures> {
  const commands = await timeInterleaved(
    {
      bareNodeMs: () => execa(process.execPath, ['--eval', '']),
      cliHelpMs: () => execa(process.execPath, [CLI, '--help']),
    },
    { rounds: 15 },
  )
  await using bare = await Dsh.start({ patch: [{ id: 'workbench', disabled: true }] })
  await using withPlugin = await Dsh.start()
  const boots = await timeInterleaved(
    { bareDshBootMs: () => bare.restart(), dshBootMs: () => withPlugin.restart() },
    { rounds: 5, warmups: 0 },
  )
  return { ...commands, ...boots, clientGzipKb: clientGzipKb() }
}
