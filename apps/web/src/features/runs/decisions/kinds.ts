import { DECISION_OPTIONS } from '@workbench/shared/decisions'
import type { RunSubjects } from '@workbench/shared/run-decisions'
import type { SignedDecision } from '@workbench/shared/runs'
import type { ComponentType } from 'react'
import type { Caption, DecisionKindView, DecisionKindViews } from '../../../lib/decision-kinds.ts'
import type { IconName } from '../../../ui/icon.tsx'
import { UnattendedBadge } from '../parts/run-badges.tsx'
import { t } from './messages.ts'
import { QaSignoff } from './qa-signoff.tsx'
import {
  Config,
  GateBlock,
  PhaseApproval,
  Reopen,
  ReviewStuck,
  SkipReview,
  Tamper,
  TddMode,
} from './subjects.tsx'

type Key = Parameters<typeof t>[0]

/** The server writes `Verb: run title`, or `Allow file`, and `workspace · run id`, followed by `· unattended` where that holds. */
function caption({ title, origin }: Pick<Caption, 'title' | 'origin'>): Caption {
  const [workspace = origin, ...rest] = origin.split(' · ')
  return {
    title: title.replace(/^Allow |^[^:]*: /, ''),
    origin: workspace,
    Flag: rest.at(-1) === 'unattended' ? UnattendedBadge : undefined,
  }
}

function view<Kind extends keyof RunSubjects>(
  kind: Kind,
  icon: IconName,
  Subject: ComponentType<{ subject: RunSubjects[Kind] }>,
): DecisionKindView<RunSubjects[Kind]> {
  return {
    icon,
    Subject,
    label: () => t(kind),
    caption,
    question: () => t(`${kind}.question`),
    // Option ids are plain strings; a test holds these keys to DECISION_OPTIONS.
    option: (id) => ({
      label: t(`do.${id}` as Key),
      done: t(`done.${id}` as Key),
      effect: t(`${kind}.${id}` as Key),
    }),
  }
}

export const RUN_DECISION_KINDS: DecisionKindViews<keyof RunSubjects> = {
  'qa-signoff': view('qa-signoff', 'passed', QaSignoff),
  'phase-approval': view('phase-approval', 'file', PhaseApproval),
  'tdd-mode': view('tdd-mode', 'terminal', TddMode),
  'gate-block': view('gate-block', 'blocked', GateBlock),
  reopen: view('reopen', 'undo', Reopen),
  'skip-review': view('skip-review', 'eye', SkipReview),
  'review-stuck': view('review-stuck', 'refresh', ReviewStuck),
  tamper: view('tamper', 'shield', Tamper),
  config: view('config', 'sliders', Config),
}

/** A receipt is a file, so it may name a kind or an option that this release does not know. */
export function signedText({ kind, option }: SignedDecision): string {
  const known = Object.hasOwn(RUN_DECISION_KINDS, kind) ? (kind as keyof RunSubjects) : undefined
  if (!known || !DECISION_OPTIONS[known].some(({ id }) => id === option)) return `${kind}: ${option}`
  return `${t(known)}: ${RUN_DECISION_KINDS[known].option(option).done}`
}
