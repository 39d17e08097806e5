import { existsSync } from 'node:fs'
import type { Answer, Subjects } from '@workbench/shared/decisions'
import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import type { ArtifactText } from '@workbench/shared/runs'
import { approvalBinding, screenshotsOf, standingApproval } from './approvals.ts'
import type { Runs } from './context.ts'
import { isError, lockFindings, runFindings } from './findings.ts'
import { sectionOf } from './format/document.ts'
import { governedFileHandler } from './guard/governed-file.ts'
import { keepChanges, restoreRun, tamperDiff } from './guard/restore.ts'
import { advance } from './ops/advance.ts'
import { renewWitness } from './ops/lock.ts'
import { approvalsResting, reopenFile } from './ops/reopen.ts'
import { skipFile } from './ops/skip.ts'
import { setFlags } from './ops/update.ts'
import { reviveWorktree } from './ops/worktree.ts'
import { type RunDecision, type RunPayload, type RunQuestion, runRef } from './questions.ts'
import { runAt } from './registry.ts'
import { reviewBinding, reviewedArtifact, reviewsOf } from './review/rounds.ts'
import { inspect, type Inspection } from './state/inspect.ts'
import { nextAction } from './state/next-action.ts'
import { watchRun } from './views/board.ts'
import { caveatsOf } from './views/caveats.ts'
import { runDiff } from './views/detail.ts'
import { checkItems } from './views/evidence.ts'
import { reload, withRun, type Work } from './work.ts'

interface Handler<Kind extends RunQuestion> {
  show(
    runs: Runs,
    inspection: Inspection,
    decision: RunDecision,
  ): Promise<{ subject: Omit<Subjects[Kind], 'run'>; binding?: string } | undefined>
  /** Returns what to tell the agent; undefined leaves it be. */
  apply(runs: Runs, work: Work, decision: RunDecision, answer: Answer): Promise<string | undefined>
}

function textOf({ folder }: Inspection, file: string): ArtifactText | null {
  const artifact = folder.artifacts.get(file)
  return artifact ? { file, text: artifact.doc.text } : null
}

function sectionText({ folder }: Inspection, file: PhaseFile, title: string): string {
  const doc = folder.artifacts.get(file)?.doc
  return (doc && sectionOf(doc, title)?.raw.trim()) ?? ''
}

const next = (work: Work): string => `Next: ${nextAction(work).text}`

async function abandon(runs: Runs, work: Work): Promise<string> {
  return next(await setFlags(runs, work, { abandoned: true }))
}

const HANDLERS: { [Kind in RunQuestion]: Handler<Kind> } = {
  'qa-signoff': {
    async show(runs, inspection) {
      const artifact = inspection.folder.artifacts.get(PHASE.qa)
      if (!artifact) return undefined
      const reviews = await reviewsOf(runs, inspection)
      const checks = await checkItems(runs, inspection)
      const standing = inspection.findings.filter(
        ({ file, rule }) => !(file === PHASE.qa && rule === 'stale'),
      )
      const own = artifact.lock.state === 'draft' ? await lockFindings(runs, inspection, artifact) : []
      const subject = {
        requirements: sectionText(inspection, PHASE.requirements, 'Requirements'),
        scenarios: sectionText(inspection, PHASE.qa, 'QA Scenarios and Results'),
        artifact: textOf(inspection, PHASE.qa)!,
        diff: await runDiff(runs, inspection),
        checks,
        screenshots: screenshotsOf(inspection.run).map(({ file, bytes }) => ({
          file,
          hash: runs.ledger.blobs.put(bytes),
        })),
        reviews,
        findings: [...standing, ...own.filter(isError), ...caveatsOf(inspection, reviews, checks)],
      }
      return { subject, binding: await approvalBinding(inspection, artifact) }
    },
    async apply(runs, work, _decision, { option }) {
      if (option !== 'approve')
        return `Act on this. After a code change, call recursive_check with no command. Then bring ${PHASE.qa} up to date and call recursive_lock to ask again.`
      const artifact = work.folder.artifacts.get(PHASE.qa)
      const signedBefore =
        artifact &&
        work.current === PHASE.qa &&
        work.statuses.get(PHASE.qa)!.staleBy === 'code' &&
        work.changes.length === 0
      const approval = signedBefore && (await standingApproval(runs, work, 'qa-signoff', artifact))
      return approval
        ? next(await renewWitness(runs, work, artifact, approval))
        : `Call recursive_lock now. Any edit to ${PHASE.qa} or the code before that voids the approval.`
    },
  },
  'phase-approval': {
    async show(_runs, inspection, { key }) {
      const artifact = inspection.folder.artifacts.get(key)
      return (
        artifact && {
          subject: { artifact: textOf(inspection, key)! },
          binding: await approvalBinding(inspection, artifact),
        }
      )
    },
    apply: async (_runs, _work, { key }, { option }) =>
      option === 'approve'
        ? `Call recursive_lock now. Any edit to ${key} before that voids the approval.`
        : `Revise ${key}, then call recursive_lock to ask again.`,
  },
  'tdd-mode': {
    show: async (_runs, _inspection, { payload }) => ({ subject: { reason: payload.reason } }),
    apply: async (_runs, _work, _decision, { option }) =>
      option === 'pragmatic'
        ? `Set \`TDD Mode: pragmatic\` in ${PHASE.implementation}, with a "## Pragmatic TDD Exception" section that gives Exception reason, Compensating validation and an evidence path.`
        : 'TDD stays strict: run the test with recursive_check and see it fail, then make it pass.',
  },
  'gate-block': {
    async show(runs, inspection, { key, payload }) {
      const findings = (await runFindings(runs, inspection)).filter(isError)
      return { subject: { reason: payload.reason, artifact: textOf(inspection, key), findings } }
    },
    async apply(runs, work, { key, payload }, { option, by, note }) {
      if (option === 'abandon') return abandon(runs, work)
      if (option === 'fix') return `Mend it within the present phase. ${next(work)}`
      // A draft is open already, so reopening means the lock before it.
      const upTo = [...work.folder.artifacts.values()].filter(({ file, phase }) => phase && file <= key)
      const target =
        work.folder.artifacts.get(key)?.lock.state === 'locked'
          ? key
          : upTo.findLast(({ lock }) => lock.state === 'locked')?.file
      const reopened =
        target && work.statuses.get(work.current ?? target)!.state !== 'stale'
          ? await reopenFile(runs, work, target, { reason: note || payload.reason, by })
          : work
      return `${target ? `${target} is open again. ` : ''}${next(reopened)}`
    },
  },
  reopen: {
    async show(runs, inspection, { key, payload }) {
      const undoes = approvalsResting(runs, inspection.run, key)
        .map((approval) => approval.key)
        .toReversed()
      return { subject: { reason: payload.reason, file: key, artifact: textOf(inspection, key), undoes } }
    },
    apply: async (runs, work, { key, payload }, { option, by }) =>
      option === 'approve'
        ? `${key} is open again. ${next(await reopenFile(runs, work, key, { reason: payload.reason, by }))}`
        : `${key} stays locked. ${next(work)}`,
  },
  'skip-review': {
    show: async (runs, inspection, { payload }) => ({
      subject: { reason: payload.reason, diff: await runDiff(runs, inspection) },
    }),
    apply: async (runs, work, { key, payload }, { option, by }) =>
      option === 'approve'
        ? next(await skipFile(runs, work, key, { reason: payload.reason, by }))
        : 'The code review stays. Call recursive_review.',
  },
  'review-stuck': {
    async show(runs, inspection, { key, payload }) {
      const [phase, role] = key.split(' ') as [PhaseFile, string]
      const review = (await reviewsOf(runs, inspection, phase)).find((each) => each.role === role)
      const artifact = reviewedArtifact(inspection.folder, phase)
      if (!review || !artifact) return undefined
      const subject = {
        reason: payload.reason,
        review,
        artifact: textOf(inspection, artifact.file)!,
        diff: await runDiff(runs, inspection),
      }
      return { subject, binding: await reviewBinding(inspection, phase) }
    },
    async apply(runs, work, _decision, { option }) {
      if (option === 'abandon') return abandon(runs, work)
      return option === 'overrule'
        ? 'The work may go on as it is, without the approval. Record that in the artifact and call recursive_lock; a further change to the code needs a review again.'
        : 'Repair what the reviewer found, then call recursive_review again.'
    },
  },
  tamper: {
    show: async (runs, inspection) =>
      inspection.changes.length > 0 ? { subject: { changes: tamperDiff(runs, inspection) } } : undefined,
    async apply(runs, work, _decision, { option, by }) {
      const after =
        option === 'restore'
          ? await advance(runs, await restoreRun(runs, await reviveWorktree(work)))
          : await keepChanges(runs, work, by)
      if (!after || after.finished) return undefined
      return `${option === 'restore' ? 'The locked files are restored.' : 'The changed phases are open again, with the changes.'} ${next(after)}`
    },
  },
}

function register<Kind extends RunQuestion>(runs: Runs, kind: Kind): void {
  const handler: Handler<Kind> = HANDLERS[kind]
  runs.decisions.handle<Kind, RunPayload>(kind, {
    async subject(decision) {
      const run = runAt(runs.ledger, decision.payload.workspace, decision.payload.runId)
      // With the workspace moved or deleted, a restore would bring back a folder that nobody uses.
      if (run.key === null || !existsSync(run.workspace)) return undefined
      watchRun(runs, run)
      const inspection = await inspect(runs, run)
      // On another branch the question still stands; `reload` says why it cannot be answered now.
      if (inspection.away) await reload(runs, run)
      const shown = await handler.show(runs, inspection, decision)
      return shown && { ...shown, subject: { run: runRef(runs, run), ...shown.subject } as Subjects[Kind] }
    },
    async apply(decision, answer) {
      const run = runAt(runs.ledger, decision.payload.workspace, decision.payload.runId)
      if (run.key === null) return undefined
      const message = await withRun(runs, { kind: 'local' }, run, (work) =>
        handler.apply(runs, work, decision, answer),
      )
      runs.ledger.announce('runs')
      return message && `Run ${run.id}: ${message}`
    },
  })
}

export function registerRunDecisions(runs: Runs): void {
  for (const kind of Object.keys(HANDLERS) as RunQuestion[]) register(runs, kind)
  runs.decisions.handle('config', governedFileHandler(runs))
}
