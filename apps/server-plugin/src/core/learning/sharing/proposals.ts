import type { DecisionSummary } from '@workbench/shared/decisions'
import { WorkbenchError } from '@workbench/shared/errors'
import type { AssetContent, AssetKind, Evidence, Origin } from '@workbench/shared/learning'
import { lessonEdit } from '@workbench/shared/learning-inputs'
import { phrase } from '@workbench/shared/phrases'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { link } from '../../store/links.ts'
import { clip, sha256 } from '../../store/text.ts'
import { contentDiff } from '../assets/content-diff.ts'
import { causedBy, lessonPlace } from '../assets/records.ts'
import { duplicateOf, MAX_EVIDENCE, redactContent } from '../assets/screen.ts'
import { changeAsset, findAsset, getAsset, newAsset, writeAsset } from '../assets/store.ts'
import type { Learning } from '../context.ts'
import { getHome } from '../homes/homes.ts'
import { GENERAL, scopeOf } from '../homes/repository.ts'
import { homeOf, type Place } from '../lessons/recall.ts'

export interface ProposedLesson extends Place {
  title: string
  body: string
  /** `insight` when left out. */
  kind?: AssetKind | undefined
  tags?: string[] | undefined
  paths?: string[] | undefined
  /** Without this, a lesson with a `workspace` holds for that repository alone. */
  general?: boolean | undefined
  /** One or more. Put a log or a file in `ledger.blobs` and give its `hash`. */
  evidence: Evidence[]
  origin: Origin
  /** The asset that it would replace, at the revision that the proposer read. */
  revises?: { id: string; revision: number } | undefined
}

export type ProposalOutcome =
  /** `answered` means that the person has already decided this very proposal. */
  | { outcome: 'proposed' | 'answered'; decision: DecisionSummary }
  | { outcome: 'duplicate'; home: string; assetId: string }

interface Payload {
  home: string
  lesson: AssetContent
  from: Origin
  target: { id: string; revision: number } | null
}

/** The scope of the proposals to one Home. */
export function homeScope(address: string): string {
  return `home:${address}`
}

/** Puts a lesson in the person's queue, with its secrets redacted. Proposing it again has no further effect. */
export function proposeLesson(learning: Learning, proposed: ProposedLesson): ProposalOutcome {
  const { title, body, evidence, origin, workspace, revises = null } = proposed
  if (!title.trim() || !body.trim() || evidence.length === 0)
    throw new WorkbenchError('invalid', 'A proposed lesson needs a title, a body and evidence.')
  const home = homeOf(learning, proposed)
  const target = revises && getAsset(learning, home, revises.id)
  const { repository, remote } =
    target ?? (workspace && !proposed.general ? scopeOf(learning, workspace) : GENERAL)
  const lesson = redactContent({
    kind: proposed.kind ?? target?.kind ?? 'insight',
    title: title.trim(),
    body: body.trim(),
    tags: proposed.tags ?? target?.tags ?? [],
    paths: proposed.paths ?? target?.paths ?? [],
    phases: target?.phases ?? [],
    repository,
    remote,
    evidence,
  })
  const scope = homeScope(home.address)
  const key = sha256(JSON.stringify([lesson.title, lesson.body, repository, revises]))
  const earlier = learning.decisions.latest(scope, 'proposal', key)
  if (earlier?.status === 'decided') return { outcome: 'answered', decision: earlier }
  const twin = revises ? undefined : duplicateOf(learning, home, lesson)
  if (twin) return { outcome: 'duplicate', home: home.address, assetId: twin.id }
  const decision = learning.decisions.ask<Payload>({
    kind: 'proposal',
    scope,
    key,
    title: clip(lesson.title, 200),
    origin: home.displayName,
    // No session waits for the answer.
    sessionId: null,
    payload: { home: home.address, lesson, from: origin, target: revises },
  })
  learning.ledger.change(['learning'], () => undefined)
  return { outcome: 'proposed', decision }
}

export function proposalHandler(learning: Learning): DecisionHandler<'proposal', Payload> {
  return {
    async subject({ payload: { lesson, from, target, ...payload } }) {
      const home = getHome(learning, payload.home)
      const present = target ? findAsset(learning, home, target.id) : undefined
      if (target && !present) return undefined
      const pinned = target && present && { id: target.id, title: present.title, revision: present.revision }
      return {
        subject: {
          home,
          from,
          lesson,
          target: pinned ? { ...pinned, proposedAt: target.revision } : null,
          conflict: present?.revision !== target?.revision,
          diff: contentDiff(present, { ...lesson, status: 'active' }),
        },
      }
    },
    async apply({ id, payload }, answer) {
      // The Home's count of proposals changes with any answer.
      learning.ledger.change(['learning'], () => undefined)
      if (answer.option !== 'accept' || causedBy(learning, id)) return undefined
      const home = getHome(learning, payload.home)
      const edit = answer.edit === undefined ? undefined : parseEdit(answer.edit)
      const lesson = redactContent({ ...payload.lesson, ...edit })
      const reason = phrase(edit ? 'revision.editedAndAccepted' : 'revision.accepted', {
        source: payload.from.label,
      })
      const by = { author: answer.by, reason, cause: id }
      if (payload.target) {
        const present = getAsset(learning, home, payload.target.id)
        const evidence = [...lesson.evidence, ...present.evidence].slice(0, MAX_EVIDENCE)
        // An edit is the person's own merge, made with the present text before them.
        const changes = { ...lesson, evidence, status: 'active' as const, supersededBy: null }
        changeAsset(learning, home, edit ? present : payload.target, changes, by)
      } else if (!duplicateOf(learning, home, lesson)) {
        writeAsset(learning, home, newAsset(lesson, 'active'), by)
      }
      const [asset, { path, label }] = [causedBy(learning, id), payload.from]
      if (asset && path) link(learning.ledger, { path, label }, 'taught', lessonPlace(asset))
      return undefined
    },
  }
}

function parseEdit(edit: string): { title: string; body: string } {
  try {
    return parseJsonFile(edit, lessonEdit)
  } catch (error) {
    throw new WorkbenchError('invalid', `The edit must be JSON with a title and a body: ${String(error)}`)
  }
}
