import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { Citation } from '@workbench/shared/links'
import { phrase } from '@workbench/shared/phrases'
import type { Agent } from '../actor.ts'
import { readRun, type RunRecord, selectRuns } from '../research/records.ts'
import type { Runs } from '../runs/context.ts'
import { type Run, runAt } from '../runs/registry.ts'
import { summarize } from '../runs/views/board.ts'
import { inspectHere } from '../runs/views/detail.ts'
import { sha256, textHash } from '../store/text.ts'
import type { Team } from '../team/context.ts'
import { researchPlace, runAtPlace, runPlace } from './places.ts'
import { verifiedResult } from './research-result.ts'

async function citeRun(runs: Runs, run: Run): Promise<Citation> {
  const inspection = await inspectHere(runs, run)
  const { state, track, unattended } = summarize(runs, inspection)
  if (state !== 'complete')
    throw new WorkbenchError('refused', phrase('cited.incomplete', { id: run.id, status: state }))
  const texts = [...inspection.folder.artifacts].map(([file, { source }]) => `${file} ${textHash(source)}`)
  return {
    ...runPlace(runs, run),
    summary: phrase(unattended ? 'cited.unattendedRun' : 'cited.run', { id: run.id, track: String(track) }),
    seal: sha256([...texts.toSorted(), await inspection.tree()].join('\n')),
  }
}

async function citeResearch(research: RunRecord): Promise<Citation> {
  const summary = await verifiedResult(research)
  return { ...researchPlace(research), summary, seal: sha256(`${summary}\n${research.best!.commit}`) }
}

/** A run is named by its id, or by `WORKSPACE/ID` where several workspaces have that id. */
function citeNamed(runs: Runs, agent: Agent, name: string): Promise<Citation> {
  const { ledger } = runs
  const [research] = selectRuns(ledger, 'id = ?', name)
  if (research) return citeResearch(research)
  const named = ledger.all<{ workspace: string; id: string }>(
    "SELECT workspace, id FROM runs WHERE ? IN (id, workspace || '/' || id)",
    name,
  )
  const run = named.length === 1 ? named[0] : named.find(({ workspace }) => workspace === agent.workspace)
  if (run) return citeRun(runs, runAt(ledger, run.workspace, run.id))
  const choices = named.slice(0, 8).map(({ workspace, id }) => `${workspace}/${id}`)
  throw named.length > 1
    ? new WorkbenchError(
        'invalid',
        `Several workspaces have a run ${name}. Give one of: ${choices.join(', ')}`,
      )
    : new WorkbenchError(
        'not-found',
        `"${name}" is the id of no run and no research run. Give the whole id; a file goes in files.`,
      )
}

/** Verifies what an agent gives as evidence. */
export function cite(runs: Runs, agent: Agent, names: readonly string[]): Promise<Citation[]> {
  return Promise.all([...new Set(names)].map(async (name) => citeNamed(runs, agent, name)))
}

export function recheckCitations(runs: Runs, team: Team): void {
  team.faultOf = async (cited) => {
    const [area, id] = cited.path
    try {
      const { seal } = await (area === 'research'
        ? citeResearch(readRun(runs.ledger, id!))
        : citeRun(runs, runAtPlace(runs, cited)))
      return seal === cited.seal ? undefined : phrase('cited.changed', { label: cited.label })
    } catch (error) {
      return messageOf(error)
    }
  }
}
