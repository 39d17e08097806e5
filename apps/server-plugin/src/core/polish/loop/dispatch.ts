import { messageOf } from '@workbench/shared/errors'
import { COMPOUND_PREFIX } from '@workbench/shared/polish'
import { isDiskFull } from '../../store/disk.ts'
import { isPaused } from '../../store/settings.ts'
import { compound } from '../compound.ts'
import type { Polish } from '../context.ts'
import { closeOut } from '../done.ts'
import { enlist, findSession, type Session, updateSession } from '../records.ts'
import { IN_FLIGHT, saveUnit, type Unit, unitsIn } from '../units.ts'
import { batchText } from './batch-text.ts'

const isCompound = ({ statement }: Unit): boolean => statement.startsWith(COMPOUND_PREFIX)

/** A unit whose source is unknown could be in any file. */
function mayShareFile(a: Unit, b: Unit): boolean {
  const [ours, theirs] = [a, b].map(({ places }) => places.flatMap(({ file }) => file ?? [])) as [
    string[],
    string[],
  ]
  return ours.length === 0 || theirs.length === 0 || ours.some((file) => theirs.includes(file))
}

/** In Instant, a unit goes to the agent that is in its file, else to a free one. Undefined asks for a new agent. */
function chooseAgent({ agentIds }: Session, unit: Unit, taken: Unit[], limit: number): string | undefined {
  if (unit.mode !== 'instant') return agentIds[0]
  const load = (agentId: string): number => taken.filter((other) => other.agentId === agentId).length
  const lightest = agentIds.toSorted((a, b) => load(a) - load(b))[0]!
  const neighbour = taken.find((other) => mayShareFile(unit, other))?.agentId
  return neighbour ?? (load(lightest) === 0 || agentIds.length >= limit ? lightest : undefined)
}

/** Hands over what is owed, in one transaction with the messages. Returns false if that takes one more agent. */
function handOver(polish: Polish, polishId: string, limit: number): boolean {
  const { ledger, wakeups } = polish
  return ledger.change([], () => {
    const session = findSession(ledger, polishId)
    const open = unitsIn(ledger, polishId, IN_FLIGHT).filter((unit) => !isCompound(unit))
    const taken = open.filter(({ owed }) => !owed)
    const handed: Unit[] = []
    const owed = open.filter((unit) => unit.owed)
    for (const unit of owed) {
      const agentId = unit.agentId ?? chooseAgent(session, unit, [...taken, ...handed], limit)
      if (agentId) handed.push({ ...unit, agentId })
    }
    const batches = Map.groupBy(handed, ({ agentId }) => agentId!)
    for (const [agentId, units] of batches) wakeups.send(agentId, batchText(polish, session, agentId, units))
    for (const unit of handed) saveUnit(ledger, unit, { owed: null })
    const briefed = [...new Set([...session.briefed, ...batches.keys()])]
    if (briefed.length > session.briefed.length) updateSession(ledger, polishId, { briefed })
    return handed.length === owed.length
  })
}

async function addAgent({ ledger, host }: Polish, polishId: string): Promise<void> {
  const { workspace, agentIds } = findSession(ledger, polishId)
  const agentId = await host.agents.create({ workspace, title: `Polish ${agentIds.length + 1}` })
  ledger.change([], () => {
    enlist(ledger, polishId, agentId)
    updateSession(ledger, polishId, { agentIds: [...findSession(ledger, polishId).agentIds, agentId] })
  })
}

async function advance(polish: Polish, polishId: string): Promise<void> {
  const { ledger, config, closing } = polish
  if (closing.signal.aborted || findSession(ledger, polishId).phase === 'ended') return
  let limit = isPaused(ledger) ? 1 : config.polish.parallel
  // Without another agent the work is only slower.
  while (!handOver(polish, polishId, limit)) await addAgent(polish, polishId).catch(() => (limit = 1))
  const open = unitsIn(ledger, polishId, IN_FLIGHT)
  if (open.length === 0 && findSession(ledger, polishId).phase === 'finishing')
    await closeOut(polish, polishId)
  // Lessons are drawn once the edits before them are settled. A slow model must not hold up later units.
  if (open.length > 0 && open.every(isCompound))
    inBackground(polish, polishId, `compound ${polishId}`, async () => {
      for (const unit of unitsIn(ledger, polishId, IN_FLIGHT).filter(isCompound)) await compound(polish, unit)
      dispatch(polish, polishId)
    })
}

function inBackground(polish: Polish, polishId: string, key: string, work: () => Promise<void>): void {
  polish.serial
    .run(key, work)
    .catch(
      (error: unknown) =>
        isDiskFull(error) || updateSession(polish.ledger, polishId, { failure: messageOf(error) }),
    )
    // What is owed stays in the ledger for the next change or start.
    .catch(() => undefined)
}

/** Moves a session on after any change: gives agents what they are owed, and closes it out when all is done. */
export function dispatch(polish: Polish, polishId: string): void {
  inBackground(polish, polishId, polishId, () => advance(polish, polishId))
}
