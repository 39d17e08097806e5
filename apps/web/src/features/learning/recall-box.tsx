import type { HomeDetail, RecallLine } from '@workbench/shared/learning-views'
import type { ReactNode } from 'react'
import { useHost } from '../../lib/host.ts'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { Select, Setting, TextField, useFields } from '../../ui/form.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { useWorkspaceChoices } from './dialogs.tsx'
import { t } from './messages.ts'
import { Link } from './parts.tsx'
import { assetPath, server, useRead } from './queries.ts'

type Part = keyof RecallLine['parts']

const PART_TONES: Record<Part, Tone> = {
  text: 'info',
  related: 'neutral',
  paths: 'warn',
  phase: 'neutral',
  feedback: 'good',
}

function Hit({ hit, scale }: { hit: RecallLine; scale: number }): ReactNode {
  const parts = (Object.entries(hit.parts) as [Part, number][])
    .filter(([, value]) => value !== 0)
    .map(([name, value]) => ({ name, value, tone: value < 0 ? 'bad' : PART_TONES[name] }))
  return (
    <div className="wb-lesson-line wb-hit">
      <span className="wb-row">
        <span className="wb-grow wb-truncate" title={hit.id}>
          {hit.kind === 'shard' ? (
            <>
              {hit.title} <small>{hit.id}</small>
            </>
          ) : (
            <Link to={assetPath({ home: hit.shelf, id: hit.id })}>{hit.title}</Link>
          )}
        </span>
        <Badge tone={hit.given ? 'good' : 'neutral'}>{t(hit.given ? 'given' : 'notGiven')}</Badge>
        <strong>{hit.score.toFixed(2)}</strong>
      </span>
      <span className="wb-score-bar" aria-hidden>
        {parts.map(({ name, value, tone }) => (
          <span key={name} data-tone={tone} style={{ width: `${(100 * Math.abs(value)) / scale}%` }} />
        ))}
      </span>
      <small className="wb-row wb-wrap">
        {parts.map(({ name, value, tone }) => (
          <span key={name} data-tone={tone}>
            {t(`part.${name}`)} {value.toFixed(2)}
          </span>
        ))}
        <code className="wb-truncate">{hit.matched.join(' · ')}</code>
      </small>
    </div>
  )
}

export function RecallBox({ home }: { home: HomeDetail }): ReactNode {
  const directory = useHost((host) => host.sessionDirectory)
  const [{ task, paths, workspace }, bind] = useFields({ task: '', paths: '', workspace: directory ?? '' })
  const enabled = Boolean(task.trim() || paths.trim())
  const query = useRead(
    'recall',
    server.recall.$get,
    { home: home.address, task, paths, ...(workspace && { workspace }) },
    { enabled, steady: true },
  )
  const choices = useWorkspaceChoices(t('noWorkspace'), workspace)
  const results = (hits: RecallLine[]): ReactNode => {
    const scale = Math.max(...hits.map(({ score, parts }) => score - 2 * Math.min(0, parts.feedback)))
    return hits.length > 0 ? (
      <Card rows>
        {hits.map((hit) => (
          <Hit key={hit.shelf + hit.id} hit={hit} scale={scale} />
        ))}
      </Card>
    ) : (
      <Empty icon="search" title={t('noMatch')} />
    )
  }
  return (
    <Page>
      <div className="wb-stack">
        <TextField
          label={t('task')}
          placeholder={t('taskExample')}
          rows={2}
          maxLength={1200}
          {...bind('task')}
        />
        <TextField
          label={t('paths')}
          placeholder="src/billing/invoice.ts"
          code
          maxLength={1000}
          {...bind('paths')}
        />
        <Setting label={t('workspace')}>
          <Select label={t('workspace')} choices={choices} {...bind('workspace')} />
        </Setting>
        {enabled && <Loaded query={query}>{results}</Loaded>}
      </div>
    </Page>
  )
}
