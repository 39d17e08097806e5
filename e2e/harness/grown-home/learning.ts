import { ASSET_KINDS, type AssetContent, WORKLOG_STATUSES } from '@workbench/shared/learning'
import { lessonPlace } from '../../../apps/server-plugin/src/core/learning/assets/records.ts'
import { newAsset, writeAsset } from '../../../apps/server-plugin/src/core/learning/assets/store.ts'
import { recordWorklog } from '../../../apps/server-plugin/src/core/learning/history/worklogs.ts'
import { GENERAL } from '../../../apps/server-plugin/src/core/learning/homes/repository.ts'
import { lessonOf } from '../../../apps/server-plugin/src/core/learning/lessons/lesson.ts'
import { homeOf } from '../../../apps/server-plugin/src/core/learning/lessons/recall.ts'
import { recordUses } from '../../../apps/server-plugin/src/core/learning/lessons/uses.ts'
import type { RecallHit } from '../../../apps/server-plugin/src/core/learning/recall/index.ts'
import { proposeLesson } from '../../../apps/server-plugin/src/core/learning/sharing/proposals.ts'
import { link } from '../../../apps/server-plugin/src/core/store/links.ts'
import type { Grower } from './grower.ts'
import { bodyFor, madeUp, pathFor, pick, titleFor } from './words.ts'

function contentFor(n: number): AssetContent {
  return {
    ...GENERAL,
    kind: pick(ASSET_KINDS, n),
    title: titleFor(n),
    body: bodyFor(n),
    tags: n % 3 === 0 ? madeUp(-n, 2).split(' ') : [],
    paths: n % 4 === 0 ? [pathFor(n)] : [],
    phases: [],
    evidence: [{ type: 'person', label: 'Written in the panel' }],
  }
}

/** Gives the default Home `rows` lessons, uses and Worklogs, and half as many proposals, a tenth of them open. */
export async function growLearning(grower: Grower, rows: number, workspace: string) {
  const { core } = grower
  const home = homeOf(core, {})
  const sessionOf = (n: number): string => `session-past-${Math.floor(n / 10)}`
  const originOf = (n: number) => ({
    type: 'session' as const,
    id: sessionOf(n),
    label: titleFor(Math.floor(n / 10)),
    path: ['session', sessionOf(n)],
  })

  const assets = grower.make(rows, (n) => {
    const status = n % 20 === 7 ? 'candidate' : n % 20 === 13 ? 'retired' : 'active'
    const asset = writeAsset(core, home, newAsset(contentFor(n), status), {
      author: 'agent',
      reason: 'saved',
    })
    link(core.ledger, originOf(n), 'taught', lessonPlace(asset))
    return asset
  })
  // A few lessons are given again and again, as in use.
  grower.make(rows, (n) => {
    const document = lessonOf(assets[n % 2 === 0 ? n % 10 : n]!)
    recordUses(core, [{ document, score: 1 + (n % 9) } as RecallHit<typeof document>], originOf(n))
  })

  let worklogId = ''
  for (const n of grower.steps(rows)) {
    const log = { title: titleFor(n), body: bodyFor(n), status: pick(WORKLOG_STATUSES, n), files: [] }
    const agent = { kind: 'agent', sessionId: sessionOf(n), workspace } as const
    worklogId = recordWorklog(core, agent, { ...log, automatic: true, cause: `turn-${n}` }).id
  }

  const proposals = { open: '', past: '' }
  for (const n of grower.steps(rows / 2)) {
    const proposed = proposeLesson(core, { ...contentFor(rows + n), origin: originOf(n) })
    if (proposed.outcome !== 'proposed') continue
    const isOpen = n % 10 === 0
    proposals[isOpen ? 'open' : 'past'] = proposed.decision.id
    if (!isOpen) await grower.answer(proposed.decision.id, 'reject')
  }
  return {
    home: home.address,
    lessonId: assets[0]!.id,
    worklogId,
    openDecisionId: proposals.open,
    pastDecisionId: proposals.past,
  }
}
