import { parseArgs } from 'node:util'
import type { BenchOptions, Figures } from './bench.ts'
import { measureKills } from './team-kills.ts'
import { measureScale } from './team-scale.ts'

/** Whether Work survives SIGKILL, and whether a large ledger slows the team down. */
export default async function team({ args }: BenchOptions): Promise<Figures> {
  const { values } = parseArgs({ args, options: { kills: { type: 'string', default: '50' } } })
  return { ...(await measureScale()), ...(await measureKills(Number(values.kills))) }
}
