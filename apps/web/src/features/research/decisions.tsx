import { type ResearchSubjects } from '@workbench/shared/research'
import type { ReactNode } from 'react'
import type { Caption, DecisionKindViews, OptionText } from '../../lib/decision-kinds.ts'
import { hrefOf } from '../../lib/route.ts'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { Facts, Section } from '../../ui/layout.tsx'
import { Notice } from '../../ui/notice.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Chart } from './chart.tsx'
import { t } from './messages.ts'
import { evaluatorFacts, Figures, figureText, secondaryFacts } from './parts.tsx'
import { TriesTable } from './tries.tsx'

function Evaluator({
  subject: { evaluator, files, trial, repository },
}: {
  subject: ResearchSubjects['evaluator']
}): ReactNode {
  return (
    <>
      <Facts facts={[[t('workspace'), repository], ...evaluatorFacts(evaluator)]} />
      {!evaluator.check && <Notice tone="warn">{t('noCheck')}</Notice>}
      <Section title={t('trial')}>
        <Facts facts={[[evaluator.metric, figureText(trial.value)], ...secondaryFacts(trial.secondary)]} />
        <PlainText text={trial.log} />
      </Section>
      <Section title={t('frozen')} count={files.length}>
        <DiffView files={files} />
      </Section>
    </>
  )
}

function Outcome({
  subject: { run, tries, diff, branch },
}: {
  subject: ResearchSubjects['research-outcome']
}): ReactNode {
  const link = (
    <a className="wb-link" href={hrefOf(['research', run.id])}>
      {t('open')}
    </a>
  )
  return (
    <>
      <Figures run={run} />
      <Chart run={run} tries={tries} />
      <Section title={t('keptTries')} actions={link}>
        <TriesTable run={run} tries={tries.filter(({ state }) => state === 'kept')} />
      </Section>
      <Section title={t('changes')} actions={<code className="wb-truncate">{branch}</code>}>
        <DiffView files={diff.files} />
      </Section>
    </>
  )
}

/** The server writes `id: direction metric`. */
function evaluatorCaption({ title, origin }: Caption): Caption {
  const [, id, direction, metric = ''] = /^(.+?): (minimize|maximize) (.+)$/.exec(title) ?? []
  return { title: id ? `${id} · ${t(direction as 'minimize', { metric })}` : title, origin }
}

function option(id: string): OptionText {
  // Option ids are plain strings; a test holds these keys to DECISION_OPTIONS.
  const key = id as 'approve'
  return { label: t(`${key}.label`), effect: t(`${key}.effect`), done: t(`${key}.done`) }
}

export const RESEARCH_DECISION_KINDS: DecisionKindViews<keyof ResearchSubjects> = {
  evaluator: {
    icon: 'terminal',
    label: () => t('evaluator'),
    caption: evaluatorCaption,
    question: () => t('evaluator.question'),
    option,
    Subject: Evaluator,
  },
  'research-outcome': {
    icon: 'flask',
    label: () => t('outcome'),
    question: () => t('outcome.question'),
    option,
    Subject: Outcome,
  },
}
