import type { Organization, TeamHome } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { Badge } from '../../../ui/badge.tsx'
import { IconButton } from '../../../ui/button.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { type Key, t } from '../messages.ts'
import { HomeSettings } from '../parts/limits.tsx'
import { nameOf } from '../parts/standing.tsx'
import { ledgerHref } from '../paths.ts'
import { routes, showChat, useTeamAction } from '../queries.ts'

export function HomeCard({ home }: { home: TeamHome }): ReactNode {
  const { address, running, unfinished, unhandled } = home
  const name = nameOf(home)
  const [editing, setEditing] = useState(false)
  const chat = useTeamAction(() => routes.chat.$post({ json: { home: address } }), showChat)
  return (
    <div className="wb-home-node" role="group" aria-label={name}>
      <a className="wb-truncate" href={ledgerHref(address)} title={t('ledgerOf', { name })}>
        {name}
      </a>
      <div className="wb-row">
        <small className="wb-grow wb-truncate">{t(`type.${home.type}` as Key)}</small>
        <IconButton icon="comment" label={t('chatWith', { name })} onClick={chat.mutate} />
        <IconButton icon="sliders" label={t('settingsOf', { name })} onClick={() => setEditing(true)} />
      </div>
      <div className="wb-row wb-wrap">
        {running > 0 && <Badge tone="info">{t('awake', { count: running })}</Badge>}
        {unfinished > 0 && <Badge>{t('unfinished', { count: unfinished })}</Badge>}
        {unhandled > 0 && <Badge>{t('unhandled', { count: unhandled })}</Badge>}
      </div>
      <Failure error={chat.error} />
      {editing && (
        <HomeSettings title={t('settingsOf', { name })} scope={address} onClose={() => setEditing(false)} />
      )}
    </div>
  )
}

interface Branch {
  address: string
  below: Branch[]
}

function treeOf({ line, business, members, units }: Organization): Branch {
  const leaf = (address: string): Branch => ({ address, below: [] })
  const roles = [...Map.groupBy(members, ({ role }) => role)].map(([address, holders]) => ({
    address,
    below: holders.map(({ home }) => leaf(home)),
  }))
  const top = { address: business, below: [...roles, ...units.map(leaf)] }
  return line ? { address: line, below: [top] } : top
}

function Branches({ branches, homes }: { branches: Branch[]; homes: TeamHome[] }): ReactNode {
  // The Homes below an archived one move up in its place.
  const shown = (all: Branch[]): (Branch & { home: TeamHome })[] =>
    all.flatMap((branch) => {
      const home = homes.find(({ address }) => address === branch.address)
      return home ? [{ ...branch, home }] : shown(branch.below)
    })
  const nodes = shown(branches).map(({ home, below }) => (
    <li key={home.address}>
      <HomeCard home={home} />
      <Branches branches={below} homes={homes} />
    </li>
  ))
  return nodes.length > 0 && <ul>{nodes}</ul>
}

export function Chart({ organization, homes }: { organization: Organization; homes: TeamHome[] }): ReactNode {
  return (
    <div className="wb-chart">
      <Branches branches={[treeOf(organization)]} homes={homes} />
    </div>
  )
}
