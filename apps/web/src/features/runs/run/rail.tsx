import { PHASES } from '@workbench/shared/phases'
import type { ArtifactStatus, RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { arrowsMoveFocus, useShortcuts } from '../../../lib/keyboard.ts'
import { navigate } from '../../../lib/route.ts'
import { Count } from '../../../ui/badge.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { NavLink } from '../../../ui/layout.tsx'
import { PhaseMark } from '../parts/run-badges.tsx'
import { keyOf, runPath } from '../paths.ts'
import { phaseName, term } from '../vocabulary.ts'
import { t } from './messages.ts'
import { TABS } from './tabs.ts'

export function Rail({ run, current }: { run: RunDetail; current: string }): ReactNode {
  const places = [...TABS.map(({ id }) => id), ...[...run.artifacts, ...run.addenda].map(({ file }) => file)]
  const move = (step: number) => () =>
    navigate(runPath(keyOf(run), places[places.indexOf(current) + step] ?? current), { replace: true })
  useShortcuts({ j: move(1), k: move(-1) })

  const artifactLink = ({ file, state }: ArtifactStatus): ReactNode => (
    <NavLink key={file} to={runPath(keyOf(run), file)} current={file === current}>
      <PhaseMark state={state} />
      <span className="wb-grow wb-truncate" title={file}>
        {phaseName(file)}
      </span>
      <span className="wb-unseen">{term(`artifact.${state}`)}</span>
      <small aria-hidden>{PHASES.find((phase) => phase.file === file)?.number}</small>
    </NavLink>
  )

  return (
    <nav className="wb-rail" aria-label={t('parts')} onKeyDown={arrowsMoveFocus('a')}>
      {TABS.map(({ id, icon, count }) => (
        <NavLink key={id} to={runPath(keyOf(run), id)} current={id === current}>
          <Icon name={icon} />
          <span className="wb-grow">{t(id)}</span>
          <Count value={count?.(run)} />
        </NavLink>
      ))}
      <small>{t('phases')}</small>
      {run.artifacts.map(artifactLink)}
      {run.addenda.length > 0 && <small>{t('addenda')}</small>}
      {run.addenda.map(artifactLink)}
    </nav>
  )
}
