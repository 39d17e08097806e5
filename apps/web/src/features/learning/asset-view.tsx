import type { Asset } from '@workbench/shared/learning'
import type { AssetDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { localized } from '../../lib/phrases.ts'
import { actorName } from '../../ui/actor-name.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button, SessionButton } from '../../ui/button.tsx'
import { PatchView } from '../../ui/diff/patch-view.tsx'
import { Card, Disclosure, Facts, Page, Section } from '../../ui/layout.tsx'
import { Related } from '../../ui/links.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { Failure } from '../../ui/notice.tsx'
import { Loaded } from '../../ui/states.tsx'
import { LessonDialog } from './dialogs.tsx'
import { EvidenceCards } from './evidence.tsx'
import { t } from './messages.ts'
import { Lines, Link, Receipts, StatusBadge, When } from './parts.tsx'
import { assetPath, server, useRead, useWrite } from './queries.ts'

function Revision({ asset: { home, id, revision }, number }: { asset: Asset; number: number }): ReactNode {
  const restore = useWrite(server.restore.$post)
  return (
    <Loaded query={useRead('revision', server.revision.$get, { home, id, revision: String(number) })}>
      {({ files: [file] }) => (
        <>
          {file?.patch && <PatchView path={file.path} patch={file.patch} />}
          {number < revision && (
            <div className="wb-lesson-line wb-row">
              <Button
                icon="undo"
                busy={restore.isPending}
                onClick={() => restore.mutate({ home, id, revision, from: number })}
              >
                {t('restore')}
              </Button>
              <Failure error={restore.error} />
            </div>
          )}
        </>
      )}
    </Loaded>
  )
}

function AssetLink(key: { home: string; id: string }): ReactNode {
  const { data } = useRead('asset', server.asset.$get, key)
  return <Link to={assetPath(key)}>{data?.asset.title ?? key.id}</Link>
}

function Uses({ uses }: Pick<AssetDetail, 'uses'>): ReactNode {
  return (
    <Lines title={t('uses')} empty={t('noUses')}>
      {uses.map(({ place, phase, outcome, at }) => (
        <>
          <span className="wb-grow">
            {t(`at.${place.type}`)}{' '}
            {place.path ? <Link to={place.path}>{localized(place.label)}</Link> : place.label}
            {phase && <small> · {t('phase', { phase })}</small>}
          </span>
          {outcome && <Badge>{t(outcome)}</Badge>}
          {place.type === 'session' && <SessionButton sessionId={place.id}>{t('openSession')}</SessionButton>}
          <When at={at} />
        </>
      ))}
    </Lines>
  )
}

function Detail({ asset, file, revisions, receipts, uses }: AssetDetail): ReactNode {
  const { home, id, revision, status } = asset
  const [editing, setEditing] = useState(false)
  const change = useWrite(server.asset.$post)
  const turn = (to: 'active' | 'retired') => (): void => change.mutate({ home, id, revision, status: to })
  const linked = (other: string | null): ReactNode => other && <AssetLink home={home} id={other} />
  return (
    <Page>
      <div className="wb-stack">
        <h2 className="wb-title">{localized(asset.title)}</h2>
        <div className="wb-row wb-wrap">
          <StatusBadge status={status} />
          <Badge>{t(asset.kind)}</Badge>
          <small className="wb-grow">{t('revision', { n: revision })}</small>
          <Button icon="pencil" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
          {['active', 'candidate'].includes(status) && (
            <Button onClick={turn('retired')}>{t('do.retire')}</Button>
          )}
          {status !== 'active' && (
            <Button variant="primary" onClick={turn('active')}>
              {t(status === 'candidate' ? 'publish' : 'reactivate')}
            </Button>
          )}
        </div>
        <Failure error={change.error} />
        <Card>
          <Markdown text={asset.body} />
        </Card>
        <Facts
          facts={[
            [t('scope'), asset.repository ?? t('general')],
            [t('tags'), [...asset.tags, ...asset.paths].join(', ')],
            [t('fitness'), asset.fitness && asset.fitness.toLocaleString('en', { signDisplay: 'always' })],
            [t('supersedes'), linked(asset.supersedes)],
            [t('supersededBy'), linked(asset.supersededBy)],
            [
              t('file'),
              <code key="file" className="wb-prose">
                {file}
              </code>,
            ],
          ]}
        />
      </div>
      <Related to={assetPath(asset)} />
      <Section title={t('evidence')} count={asset.evidence.length}>
        <EvidenceCards evidence={asset.evidence} />
      </Section>
      <Section title={t('revisions')} count={revisions.length}>
        <Card rows>
          {revisions.map(({ revision: n, author, reason, at }) => (
            <Disclosure
              key={n}
              summary={
                <>
                  <span className="wb-when">{t('revision', { n })}</span>
                  <small className="wb-grow wb-truncate">
                    {localized(reason)} · {actorName(author)}
                  </small>
                  <When at={at} />
                </>
              }
            >
              <Revision asset={asset} number={n} />
            </Disclosure>
          ))}
        </Card>
      </Section>
      <Receipts receipts={receipts} />
      <Uses uses={uses} />
      {editing && <LessonDialog home={home} asset={asset} onClose={() => setEditing(false)} />}
    </Page>
  )
}

export function AssetView(query: { home: string; id: string }): ReactNode {
  return (
    <Loaded query={useRead('asset', server.asset.$get, query)}>{(detail) => <Detail {...detail} />}</Loaded>
  )
}
