import { execa } from 'execa'
import { CLI } from '../harness/cli.ts'
import { clientGzipKb } from '../harness/client-size.ts'
import { Dsh } from '../harness/dsh.ts'
import { Repo } from '../harness/repo.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

/** What the plugin adds to the CLI's start beside bare Node, and to DSH's start and a turn beside DSH without it. */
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
    { rounds: 9, warmups: 0 },
  )
  const turnIn = async (dsh: Dsh) => {
    const agent = await dsh.session(new Repo())
    return async () => {
      ;(await agent.say('What does add do?')).reply('It adds.')
      await agent.turnEnd()
    }
  }
  const turns = await timeInterleaved(
    { bareTurnMs: await turnIn(bare), turnMs: await turnIn(withPlugin) },
    { rounds: 60, warmups: 10 },
  )
  const ratios = {
    bootRatio: boots.dshBootMs / boots.bareDshBootMs,
    turnRatio: turns.turnMs / turns.bareTurnMs,
  }
  return { ...commands, ...boots, ...turns, ...ratios, clientGzipKb: clientGzipKb() }
}
