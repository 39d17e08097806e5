import type { ProjectSummary } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { json, pageQuery } from '../../../lib/http.ts'
import { navigate } from '../../../lib/route.ts'
import { Button } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { TextField, useFields } from '../../../ui/form.tsx'
import { PagedList, usePagedRows } from '../../../ui/paged-list.tsx'
import { Empty, NoMatch } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { t } from '../messages.ts'
import { Picker, useFormKey, useHomeChoices } from '../parts/fields.tsx'
import { nameOf, ProjectBadge } from '../parts/standing.tsx'
import { teamHref } from '../paths.ts'
import { type ListProps, routes, useTeamAction } from '../queries.ts'

export function ProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const homes = useHomeChoices()
  const key = useFormKey()
  const [values, field] = useFields({ title: '', goal: '', doneWhen: '', lead: homes[0]?.value ?? '' })
  const create = useTeamAction(
    () => routes.projects.$post({ json: { ...values, key } }),
    ({ id }) => {
      onClose()
      navigate(['team', 'projects', id])
    },
  )
  return (
    <FormDialog
      title={t('newProject')}
      submitLabel={t('create')}
      action={create}
      onSubmit={create.mutate}
      onClose={onClose}
    >
      <TextField label={t('title')} required maxLength={200} {...field('title')} />
      <TextField label={t('goal')} required rows={3} {...field('goal')} />
      <TextField
        label={t('doneWhen')}
        placeholder={t('onePerLine')}
        required
        rows={3}
        {...field('doneWhen')}
      />
      <Picker label={t('lead')} choices={homes} {...field('lead')} />
    </FormDialog>
  )
}

export function ProjectRow({ project }: { project: ProjectSummary }): ReactNode {
  return (
    <a className="wb-row wb-team-row" href={teamHref('projects', project.id)}>
      <span className="wb-grow">
        <strong className="wb-truncate" title={project.title}>
          {project.title}
        </strong>
        <small className="wb-truncate">
          {nameOf(project.lead)} · {t('delivered', project.work)} · <Time at={project.updatedAt} />
        </small>
      </span>
      <ProjectBadge status={project.status} />
    </a>
  )
}

export function ProjectList({ q, onClear, onCreate }: ListProps): ReactNode {
  const rows = usePagedRows(['team', 'projects', q], (page) =>
    json(routes.projects.$get({ query: { q, ...pageQuery(page) } })),
  )
  const empty = q ? (
    <NoMatch onClear={onClear} />
  ) : (
    <Empty icon="passed" title={t('noProjects')} text={t('noProjectsText')}>
      <Button variant="primary" onClick={onCreate}>
        {t('newProject')}
      </Button>
    </Empty>
  )
  return (
    <PagedList label={t('projects')} rows={rows} rowHeight={62} empty={empty}>
      {(project) => <ProjectRow project={project} />}
    </PagedList>
  )
}
