import type { HomeDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { Count } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { Breadcrumb, NavLink, useWayBack } from '../../ui/layout.tsx'
import { Loaded } from '../../ui/states.tsx'
import { AssetView } from './asset-view.tsx'
import { EditHomeDialog } from './dialogs.tsx'
import { Ledger } from './ledger.tsx'
import { t } from './messages.ts'
import { nameOf } from './parts.tsx'
import { ProposalBatch } from './proposal-batch.tsx'
import { homePath, server, useRead } from './queries.ts'
import { RecallBox } from './recall-box.tsx'
import { Reviews } from './reviews.tsx'
import { Worklogs, WorklogView } from './worklogs.tsx'

const TABS = {
  lessons: Ledger,
  proposals: ProposalBatch,
  recall: RecallBox,
  worklogs: Worklogs,
  reviews: Reviews,
}

interface Place {
  tab: string
  id: string | undefined
}

function Body({ home, tab, id }: Place & { home: HomeDetail }): ReactNode {
  const [editing, setEditing] = useState(false)
  const names = Object.keys(TABS) as (keyof typeof TABS)[]
  const current = names.find((name) => name === tab) ?? 'lessons'
  const [View, Item] = [TABS[current], current === 'worklogs' ? WorklogView : AssetView]
  useWayBack(id ? homePath(home.address, current) : ['learning'])
  return (
    <div className="wb-view">
      <div className="wb-toolbar">
        <Breadcrumb to={['learning']}>{t('learning')}</Breadcrumb>
        <h2 className="wb-truncate" title={nameOf(home)}>
          {nameOf(home)}
        </h2>
        <code className="wb-muted wb-truncate wb-grow" title={home.address}>
          {home.address}
        </code>
        <Button icon="pencil" onClick={() => setEditing(true)}>
          {t('editHome')}
        </Button>
      </div>
      <div className="wb-toolbar">
        <nav className="wb-tabs" aria-label={nameOf(home)}>
          {names.map((name) => (
            <NavLink key={name} to={homePath(home.address, name)} current={name === current}>
              {t(name)}
              {name === 'proposals' && <Count value={home.proposals} urgent />}
            </NavLink>
          ))}
        </nav>
        <small className="wb-grow wb-truncate wb-home-owner">{t('owner', { name: home.owner })}</small>
      </div>
      {id ? <Item key={id} home={home.address} id={id} /> : <View home={home} />}
      {editing && <EditHomeDialog home={home} onClose={() => setEditing(false)} />}
    </div>
  )
}

export function HomeView({ address, ...place }: Place & { address: string }): ReactNode {
  return (
    <Loaded query={useRead('home', server.home.$get, { home: address })}>
      {(home) => <Body home={home} {...place} />}
    </Loaded>
  )
}
