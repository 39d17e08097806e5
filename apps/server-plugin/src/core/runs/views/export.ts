import { passed } from '@workbench/shared/evidence'
import { PHASE, phaseLabel } from '@workbench/shared/phases'
import type { EvidenceItem, Review, Tier } from '@workbench/shared/runs'
import { codeSpan } from '../../store/text.ts'
import type { Runs } from '../context.ts'
import { requirementRows } from '../format/claims.ts'
import { sectionOf } from '../format/document.ts'
import { decisionsOf } from '../questions.ts'
import type { Run } from '../registry.ts'
import { lastVerdict, reviewsOf } from '../review/rounds.ts'
import { summarize } from './board.ts'
import { caveatsOf } from './caveats.ts'
import { inspectHere, runDiff } from './detail.ts'
import { evidenceOf } from './evidence.ts'
import { literal, prose } from './literal-text.ts'

const MAX_LISTED = 50

const REVIEWERS: Record<Tier, string> = {
  native: 'an independent agent',
  'external-cli': 'an external tool',
  'local-controller': 'a fresh model call without tools',
  'self-audit': '**the author (self-audit)**',
}

function list(items: string[], empty: string): string {
  const rest = items.length > MAX_LISTED ? [`… and ${items.length - MAX_LISTED} more`] : []
  return [...items.slice(0, MAX_LISTED), ...rest].map((item) => `- ${item}`).join('\n') || empty
}

function evidenceLine({ standing, label, check }: EvidenceItem): string {
  const command = codeSpan(label.replace(/\s+/g, ' '))
  if (!check) return `${command}: claimed, not witnessed`
  if (standing === 'stale') return `${command}: not run on the present code`
  return `${command}: ${passed(check) ? 'passed' : `failed with exit code ${check.exitCode}`} on code tree \`${check.tree.slice(0, 10)}\``
}

function reviewLine({ phase, role, rounds, standing }: Review): string {
  const last = lastVerdict(rounds)
  const verdict = last ? `${last.verdict} by ${REVIEWERS[last.tier]} in round ${last.number}` : 'no verdict'
  return `${phaseLabel(phase)}, ${role}: ${verdict}${standing === 'outdated' ? ', **on an earlier version**' : ''}`
}

/** A run as one Markdown summary for a pull request. */
export async function exportRun(runs: Runs, run: Run): Promise<string> {
  const inspection = await inspectHere(runs, run)
  const { folder, records } = inspection
  const summary = summarize(runs, inspection)
  const [evidence, reviews, diff] = await Promise.all([
    evidenceOf(runs, inspection),
    reviewsOf(runs, inspection),
    runDiff(runs, inspection).catch(() => undefined),
  ])
  const commands = evidence.filter(({ kind }) => kind === 'check' || kind === 'command')
  const telling = commands.filter(
    (item) =>
      item.standing !== 'stale' ||
      !commands.some(
        (other) =>
          other.label === item.label && other.standing === 'witnessed' && other.check?.exitCode === 0,
      ),
  )
  const implementation = folder.artifacts.get(PHASE.implementation)
  const described = (implementation && sectionOf(implementation.doc, 'Changes Applied')?.lines) ?? []
  const answers = decisionsOf(runs, run).filter(
    ({ status, kind }) => status === 'decided' && kind !== 'tamper',
  )
  const labels = [
    summary.abandoned ? 'abandoned' : summary.state,
    summary.track && `${summary.track} track`,
    summary.unattended && '**unattended**',
  ].filter(Boolean)
  const sections = {
    'What was asked': [
      records.meta?.request && `> ${prose(records.meta.request)}`,
      list(
        requirementRows(folder).map(({ id, text }) => `**${id}** ${prose(text)}`),
        'No requirement is written yet.',
      ),
    ],
    'What changed': [
      described
        .filter(({ text }) => text.trim())
        .slice(0, MAX_LISTED)
        .map(({ text }) => `> ${prose(text)}`)
        .join('\n'),
      diff
        ? list(
            diff.files.map(
              ({ path, status, added, removed }) => `${codeSpan(path)} ${status}, +${added} −${removed}`,
            ),
            'No code changed.',
          )
        : 'The diff is not available here.',
    ],
    'What was witnessed': [list([...new Set(telling.toReversed().map(evidenceLine))], 'No check has run.')],
    Reviews: [list(reviews.map(reviewLine), 'No review was witnessed.')],
    'Who approved': [
      summary.unattended && 'The run is unattended: no person signs it off.',
      list(
        answers
          .toReversed()
          .map(
            ({ kind, key, answer }) =>
              `${literal(answer!.by)}, ${answer!.at.slice(0, 10)}: ${answer!.option} (${[kind, key && phaseLabel(key)].filter(Boolean).join(', ')})`,
          ),
        'This ledger holds no approval by a person.',
      ),
    ],
    Caveats: [
      [...inspection.findings, ...caveatsOf(inspection, reviews, evidence)]
        .map(({ file, message }) => `- ${codeSpan(file)}: ${prose(message)}`)
        .join('\n'),
    ],
  }
  const body = Object.entries(sections).flatMap(([title, parts]) =>
    parts.some(Boolean) ? [`## ${title}`, ...parts.filter(Boolean)] : [],
  )
  return `${[`# ${prose(summary.title)}`, `Run ${codeSpan(run.id)}: ${labels.join(', ')}.`, ...body].join('\n\n')}\n`
}
