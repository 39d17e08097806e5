import { execa } from 'execa'
import type { Agent } from '../harness/agent.ts'
import { CLI } from '../harness/cli.ts'
import { clientGzipKb } from '../harness/client-size.ts'
import { Dsh } from '../harness/dsh.ts'
import { growHome, USUAL_ROWS } from '../harness/grown-home/index.ts'
import { Repo } from '../harness/repo.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

type Homes = Record<'bare' | 'new' | 'grown', Dsh>

async function takeTurn(agent: Agent): Promise<void> {
  ;(await agent.say('What does add do?')).reply('It adds.')
  await agent.turnEnd()
}

/** Times the task that `prepare` gives on each home, and compares the two with the plugin to the one without. */
async function compare(
  name: string,
  homes: Homes,
  prepare: (dsh: Dsh) => Promise<() => unknown>,
  repeats: { rounds: number; warmups: number },
): Promise<Figures> {
  const tasks = {
    bare: await prepare(homes.bare),
    new: await prepare(homes.new),
    grown: await prepare(homes.grown),
  }
  const ms = await timeInterleaved(tasks, repeats)
  return {
    [`${name}BareMs`]: ms.bare,
    [`${name}Ms`]: ms.new,
    [`${name}GrownMs`]: ms.grown,
    [`${name}Ratio`]: ms.new / ms.bare,
    [`${name}GrownRatio`]: ms.grown / ms.bare,
  }
}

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
  await using fresh = await Dsh.start()
  await using grown = await Dsh.start()
  await growHome(grown, USUAL_ROWS)
  const homes = { bare, new: fresh, grown }
  const repo = new Repo()
  const boots = await compare('boot', homes, async (dsh) => () => dsh.restart(), { rounds: 21, warmups: 0 })
  // What a start leaves for later is paid here, so it cannot hide.
  const firstTurns = await compare(
    'firstTurn',
    homes,
    async (dsh) => async () => {
      await dsh.restart()
      await takeTurn(await dsh.session(repo))
    },
    { rounds: 11, warmups: 1 },
  )
  const turns = await compare(
    'turn',
    homes,
    async (dsh) => {
      const agent = await dsh.session(repo)
      return () => takeTurn(agent)
    },
    { rounds: 60, warmups: 10 },
  )
  return { ...commands, ...boots, ...firstTurns, ...turns, clientGzipKb: clientGzipKb() }
}
