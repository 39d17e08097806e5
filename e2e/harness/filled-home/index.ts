import { DECISION_OPTIONS, type DecisionSummary } from '@workbench/shared/decisions'
import type { Page } from '@workbench/shared/page'
import { expect } from '@playwright/test'
import type { Lab } from '../../specs/research/lab.ts'
import type { Dsh, DshOptions } from '../dsh.ts'
import { type FilledLearning, fillLearning } from './learning.ts'
import type { Text } from './part.ts'
import { type FilledPolish, fillPolish } from './polish.ts'
import { fillResearch } from './research.ts'
import { type FilledRuns, fillRuns } from './runs.ts'
import { type FilledTeam, fillTeam } from './team.ts'

export { type View, viewsOf } from './views.ts'

/** What a DSH needs to be filled: one complete run is enough to train on, and research tries come in turn. */
export const FILLABLE = {
  config: { learning: { training: { minRuns: 1 } }, research: { overlap: false } },
} satisfies DshOptions

export interface Filled {
  runs: FilledRuns
  learning: FilledLearning
  team: FilledTeam
  polish: FilledPolish
  research: Lab
  /** `open` has every kind. */
  decisions: Record<'open' | 'past', DecisionSummary[]>
}

/** Leaves records of every kind in a new DSH that was started with `FILLABLE`, through the real tools and routes. */
export async function fillHome(dsh: Dsh, text: Text = (plain) => plain): Promise<Filled> {
  await dsh.token()
  const [runs, learning, team, polish, research] = await Promise.all([
    fillRuns(dsh, text),
    fillLearning(dsh, text),
    fillTeam(dsh, text),
    fillPolish(dsh, text),
    fillResearch(dsh, text),
  ])
  const list = async (status: string): Promise<DecisionSummary[]> =>
    (await dsh.api<Page<DecisionSummary>>(`/decisions?status=${status}&limit=200`)).items
  await expect
    .poll(async () => new Set((await list('open')).map(({ kind }) => kind)), { timeout: 45_000 })
    .toEqual(new Set(Object.keys(DECISION_OPTIONS)))
  const decisions = { open: await list('open'), past: await list('past') }
  return { runs, learning, team, polish, research, decisions }
}
