import { type ReactNode, useState } from 'react'
import type { Area } from '../../lib/area.ts'
import type { Path } from '../../lib/route.ts'
import { useFilter } from '../../lib/view-state.ts'
import { Count } from '../../ui/badge.tsx'
import { CreateButton } from '../../ui/button.tsx'
import { SearchField } from '../../ui/form.tsx'
import { NavLink } from '../../ui/layout.tsx'
import { Loaded } from '../../ui/states.tsx'
import { MailDialog } from './mail/mail-dialog.tsx'
import { Mailbox } from './mail/mailbox.tsx'
import { t } from './messages.ts'
import { Organizations } from './organization/organizations.tsx'
import { SetupDialog } from './organization/setup-dialog.tsx'
import type { Tab } from './paths.ts'
import { ProjectDialog, ProjectList } from './projects/project-list.tsx'
import { ProjectView } from './projects/project-view.tsx'
import { useOverview } from './queries.ts'
import { WorkBoard } from './work/board.tsx'
import { WorkDialog } from './work/work-dialog.tsx'
import { WorkView } from './work/work-view.tsx'

/** Each tab with what its "new" button makes. */
const CREATORS = {
  organization: ['newOrganization', SetupDialog],
  work: ['handOut', WorkDialog],
  projects: ['newProject', ProjectDialog],
  inbox: ['write', MailDialog],
  mail: ['write', MailDialog],
} as const
const TABS = Object.keys(CREATORS) as Tab[]

function Team({ path: [given, id] }: { path: Path }): ReactNode {
  const tab = TABS.find((each) => each === given) ?? 'organization'
  const [createLabel, CreateDialog] = CREATORS[tab]
  const query = useOverview()
  const [creating, setCreating] = useState(false)
  const create = (): void => setCreating(true)
  const [workFilter, projectFilter] = [useFilter('work'), useFilter('projects')]
  const [q, filter] = tab === 'work' ? workFilter : projectFilter
  const list = { q, onCreate: create, onClear: () => filter.onChange('') }
  return (
    <div className="wb-view">
      <div className="wb-toolbar">
        <nav className="wb-tabs" aria-label={t('team')}>
          {TABS.map((each) => (
            <NavLink key={each} to={['team', each]} current={each === tab}>
              {t(each)}
              {each === 'inbox' && <Count value={query.data?.myInbox} />}
            </NavLink>
          ))}
        </nav>
        <span className="wb-grow" />
        {(tab === 'work' || tab === 'projects') && !id && <SearchField label={t('filter')} {...filter} />}
        <CreateButton onClick={create}>{t(createLabel)}</CreateButton>
      </div>
      <Loaded query={query}>
        {(overview) => (
          <>
            {tab === 'organization' && <Organizations overview={overview} onCreate={create} />}
            {tab === 'work' && (id ? <WorkView key={id} id={id} /> : <WorkBoard {...list} />)}
            {tab === 'projects' && (id ? <ProjectView key={id} id={id} /> : <ProjectList {...list} />)}
            {(tab === 'inbox' || tab === 'mail') && (
              <Mailbox key={tab} tab={tab} threadId={id} onWrite={create} />
            )}
            {creating && <CreateDialog onClose={() => setCreating(false)} />}
          </>
        )}
      </Loaded>
    </div>
  )
}

export const teamArea: Area = { id: 'team', icon: 'people', label: () => t('team'), View: Team }
