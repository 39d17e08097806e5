import { type Check, passed } from '@workbench/shared/evidence'
import { PHASE } from '@workbench/shared/phases'
import type { Finding, Review } from '@workbench/shared/runs'
import { codeSpan } from '../store/text.ts'
import { checksOf, failedAsTest, latestOn, turnedGreen } from './checks.ts'
import type { Runs } from './context.ts'
import { auditClaim, citedCommands, diffBasis, qaClaim, tddClaim } from './format/claims.ts'
import { sameCommand } from './format/commands.ts'
import { type Field, fieldOf, sectionOf } from './format/document.ts'
import type { RunMeta } from './format/records.ts'
import type { Artifact } from './format/run-folder.ts'
import { isAudited, isStrict } from './format/standard.ts'
import { answered } from './questions.ts'
import { isIndependent, lastVerdict, overruling, reviewsOf } from './review/rounds.ts'
import { frozenText } from './state/frozen.ts'
import type { Inspection } from './state/inspect.ts'

/** An artifact's claims beside what the host saw. */
interface Case {
  runs: Runs
  inspection: Inspection
  meta: RunMeta
  artifact: Artifact
  checks: Check[]
}

type Fault = [rule: string, message: string, line: number | undefined]
type Rule = (at: Case) => Fault[] | Promise<Fault[]>

const headingLine = ({ doc }: Artifact, title: string): number | undefined => sectionOf(doc, title)?.line

const profileRule: Rule = ({ inspection, meta, artifact }) => {
  const named = fieldOf(artifact.doc.lines, 'Workflow version')
  if (artifact.phase !== PHASE.requirements || inspection.folder.profile === meta.profile) return []
  if (!named && !isStrict(inspection.folder.profile) && !meta.profile.startsWith('recursive')) return []
  const fix =
    meta.profile === 'legacy'
      ? 'Remove the `Workflow version` line'
      : `Put "Workflow version: \`${meta.profile}\`" back in the header`
  return [
    [
      'workflow-version',
      `The header does not fit the ${meta.track} track. ${fix}, or change the track with recursive_phase.`,
      named?.line ?? 1,
    ],
  ]
}

const baselineRule: Rule = ({ inspection, meta, artifact }) => {
  const named = artifact.phase === PHASE.worktree ? diffBasis(inspection.folder)?.baseline : undefined
  if (named === undefined || named === meta.baseline) return []
  return [
    [
      'baseline',
      `The run began at ${meta.baseline}. Give that commit as the baseline in each diff basis field.`,
      headingLine(artifact, 'Diff Basis For Later Audits'),
    ],
  ]
}

function citedChecks(checks: Check[], logs: Field[]): Check[] {
  return checks.filter((check) => logs.some(({ value }) => value === check.log))
}

const tddRule: Rule = ({ runs, inspection, artifact, checks }) => {
  if (artifact.phase !== PHASE.implementation) return []
  const { mode, red, green } = tddClaim(artifact.doc)
  if (mode?.value === 'pragmatic') {
    const waived = answered(runs, inspection.run, 'tdd-mode', '', 'pragmatic')
    return waived
      ? []
      : [
          [
            'tdd-mode',
            'Only the person can waive strict TDD. Call recursive_ask with gate "tdd-mode" and your reason, or set `TDD Mode: strict`.',
            mode.line,
          ],
        ]
  }
  if (mode?.value !== 'strict' || red.length === 0 || green.length === 0) return []
  const unseen = [...red, ...green].filter(({ value }) => !checks.some((check) => check.log === value))
  if (unseen.length > 0) {
    const logs = checks
      .slice(-6)
      .map((check) => `\`${check.log}\``)
      .join(', ')
    const fix = `Run the tests with recursive_check and cite the log that it names${logs ? `; so far: ${logs}` : ''}.`
    return unseen.map(({ value, line }) => [
      'unwitnessed-log',
      `The host did not write ${value}. ${fix}`,
      line,
    ])
  }
  return citedChecks(checks, red).flatMap((failure): Fault[] => {
    if (citedChecks(checks, green).some((pass) => turnedGreen(checks, failure, pass))) return []
    const cause = failedAsTest(failure)
      ? `No cited GREEN log shows ${codeSpan(failure.command)} passing after it, on changed code. Run that same command with recursive_check and cite its log.`
      : `It shows no failing test (exit code ${failure.exitCode}). Write the test first, and run it with recursive_check before the change.`
    return [
      [
        'tdd-order',
        `RED must fail before GREEN passes, and ${failure.log} does not show that. ${cause}`,
        red.find(({ value }) => value === failure.log)!.line,
      ],
    ]
  })
}

const COUNT =
  /(?<![\d.,])(\d[\d,]{0,12})`? (?:(?:tests?|specs?|checks?|cases?) )?(?:passed|passing)|\bpass(?:ed|ing):? `?(\d[\d,]{0,12})/gi

const testsRule: Rule = async ({ runs, inspection, artifact, checks }) => {
  if (artifact.phase !== PHASE.tests) return []
  const commands = citedCommands(artifact.doc)
  if (commands.length === 0) {
    return [
      [
        'unwitnessed-command',
        'No command is cited. Run the tests with recursive_check, and list each command here as "- `command`".',
        headingLine(artifact, 'Commands Executed (Exact)'),
      ],
    ]
  }
  const tree = await inspection.tree()
  const faults = commands.flatMap(({ value, line }): Fault[] => {
    const [command, check] = [codeSpan(value), latestOn(checks, value, tree)]
    if (check && passed(check)) return []
    if (check)
      return [
        [
          'failed-command',
          `${command} did not pass on the present code (${check.log}). Mend the cause, then run it again with recursive_check.`,
          line,
        ],
      ]
    return checks.some((each) => sameCommand(each.command, value))
      ? [
          [
            'stale-command',
            `The code has changed since ${command} ran. Call recursive_check with no command.`,
            line,
          ],
        ]
      : [
          [
            'unwitnessed-command',
            `The host never saw ${command} run. Run exactly that with recursive_check, or take it off the list.`,
            line,
          ],
        ]
  })
  if (faults.length > 0) return faults
  const outputs = commands.map(
    ({ value }) => frozenText(runs.ledger, inspection.run.key!, latestOn(checks, value, tree)!.log) ?? '',
  )
  const printed = new Set(
    outputs.flatMap(
      (log) =>
        log
          .slice(log.indexOf('\n\n'))
          .replace(/(?<=\d),(?=\d{3})/g, '')
          .match(/(?<![\d.])\d+(?!\d|\.\d)/g) ?? [],
    ),
  )
  return (sectionOf(artifact.doc, 'Results Summary')?.lines ?? []).flatMap(({ text, number }) =>
    [...text.matchAll(COUNT)].flatMap((match): Fault[] => {
      const count = (match[1] ?? match[2]!).replaceAll(',', '')
      if (printed.has(count) || Number(count) <= commands.length) return []
      return [
        [
          'unwitnessed-count',
          `"${match[0]}" is in the output of no cited command. Give each count as its command printed it.`,
          number,
        ],
      ]
    }),
  )
}

const qaRule: Rule = ({ meta, artifact }) => {
  const mode = artifact.phase === PHASE.qa ? qaClaim(artifact.doc).mode : undefined
  if (!mode || (mode.value === 'agent-operated') === meta.unattended) return []
  const message = meta.unattended
    ? 'This run is unattended, so no person takes part. Set `QA Execution Mode: agent-operated`, with `Agent Executor`, `Tools Used` and an evidence path.'
    : 'The person signs this run off, and only they can mark it unattended. Set `QA Execution Mode: human`, or `hybrid` if you ran scenarios too.'
  return [['qa-mode', message, mode.line]]
}

function reviewBlock({ role, standing, rounds }: Review): string | undefined {
  if (standing === 'running') return `The ${role} is still reviewing. Wait for the verdict.`
  const verdict = lastVerdict(rounds)?.verdict
  return verdict && verdict !== 'APPROVE'
    ? `The ${role} said ${verdict}. Repair what it found, then call recursive_review with role "${role}".`
    : undefined
}

const reviewRule: Rule = async ({ runs, inspection, artifact }) => {
  const { phase } = artifact
  if (!phase) return []
  const reviews = await reviewsOf(runs, inspection, phase)
  const overruled = await overruling(runs, inspection, phase)
  const line = headingLine(artifact, phase === PHASE.review ? 'Verdict' : 'Audit Context')
  const blocks = reviews.flatMap((review) =>
    overruled && review.standing !== 'running' ? [] : (reviewBlock(review) ?? []),
  )
  if (blocks.length > 0) return blocks.map((message) => ['review-open', message, line])

  const { mode, availability, actionRecords } = auditClaim(artifact.doc)
  const approvals = reviews.filter(({ standing }) => standing === 'approved')
  const why = reviews.some(({ standing }) => standing === 'outdated')
    ? 'The artifact or the code has changed since the approval.'
    : 'No reviewer has approved it.'
  if (phase === PHASE.review && approvals.length === 0 && !overruled)
    return [['review-needed', `This phase needs an approved review. ${why} Call recursive_review.`, line]]
  if (!isAudited(phase, inspection.folder.profile)) return []

  const faults: Fault[] = []
  const independent = (overruled ? reviews : approvals).some(({ rounds }) =>
    isIndependent(lastVerdict(rounds)),
  )
  if (mode?.value === 'subagent' && !independent) {
    const cause = approvals.length > 0 ? 'The approval was a self-audit.' : `${why} Call recursive_review.`
    faults.push([
      'audit-mode',
      `It claims an independent audit. ${cause} Otherwise set \`Audit Execution Mode: self-audit\`.`,
      mode.line,
    ])
  }
  const startable = !reviews.some(({ rounds }) => rounds.at(-1)!.tier === 'self-audit')
  if (availability?.value === 'unavailable' && startable) {
    faults.push([
      'audit-availability',
      'A reviewer is available here. Call recursive_review, or set `Subagent Availability: available` and give a `Delegation Override Reason`.',
      availability.line,
    ])
  }
  const written = (await reviewsOf(runs, inspection)).flatMap(({ rounds }) =>
    rounds.map((round) => round.actionRecord),
  )
  for (const { value, line: at } of actionRecords.filter((record) => !written.includes(record.value))) {
    faults.push([
      'unwitnessed-record',
      `The host did not write ${value}. Cite only the action records that recursive_review names.`,
      at,
    ])
  }
  const owed = reviews.map(({ rounds }) => lastVerdict(rounds)).filter(isIndependent)
  for (const round of owed.filter(
    ({ actionRecord }) => !actionRecords.some(({ value }) => value === actionRecord),
  )) {
    faults.push([
      'verification-owed',
      `A review's claims are yours to verify. Cite \`${round.actionRecord}\` under \`Reviewed Action Records\`, and fill in the four fields after it.`,
      headingLine(artifact, 'Subagent Contribution Verification'),
    ])
  }
  return faults
}

const RULES: Rule[] = [profileRule, baselineRule, tddRule, testsRule, qaRule, reviewRule]

/** Holds an artifact that is about to lock to what the host saw. */
export async function witnessFindings(
  runs: Runs,
  inspection: Inspection,
  meta: RunMeta,
  artifact: Artifact,
): Promise<Finding[]> {
  const at: Case = { runs, inspection, meta, artifact, checks: checksOf(runs.ledger, inspection.run) }
  const faults = (await Promise.all(RULES.map((rule) => rule(at)))).flat()
  return faults.map(([rule, message, line]) => ({
    file: artifact.file,
    line: line ?? 1,
    rule,
    severity: 'error',
    message,
  }))
}

/** The checks that an artifact rests on, for its receipt. */
export function checksBehind({ phase, doc }: Artifact, checks: Check[], tree: string): Check[] {
  if (phase === PHASE.tests)
    return [...new Set(citedCommands(doc).flatMap(({ value }) => latestOn(checks, value, tree) ?? []))]
  const { red, green } = tddClaim(doc)
  return phase === PHASE.implementation ? citedChecks(checks, [...red, ...green]) : []
}
