import { WorkbenchError } from '@workbench/shared/errors'
import type { Asset, Home } from '@workbench/shared/learning'
import type { AssetEditInput, homeEditInput, newAssetInput } from '@workbench/shared/learning-inputs'
import { phrase } from '@workbench/shared/phrases'
import type { z } from 'zod'
import { nameOf, type Person } from '../actor.ts'
import { editAsset, saveAsset } from './assets/save.ts'
import type { Library } from './context.ts'
import { getHome, identityOf, updateHome } from './homes/homes.ts'
import { GENERAL, type Scope, scopeOf } from './homes/repository.ts'

function scopeFor(library: Library, workspace: string | null): Scope {
  const scope = workspace === null ? GENERAL : scopeOf(library, workspace)
  if (workspace !== null && scope.repository === null)
    throw new WorkbenchError(
      'invalid',
      `${workspace} is not in a Git repository. Save the lesson as general.`,
    )
  return scope
}

export function editHome(library: Library, { home, identity, ...rest }: z.infer<typeof homeEditInput>): Home {
  if (identity && identityOf(library, getHome(library, home)) !== identity.was)
    throw new WorkbenchError(
      'conflict',
      'The identity has changed since you opened it. Open it again, then edit.',
    )
  return updateHome(library, home, { ...rest, identity: identity?.text })
}

export function addLesson(library: Library, person: Person, input: z.infer<typeof newAssetInput>): Asset {
  const { home, workspace, ...fields } = input
  const author = nameOf(person)
  const evidence = [{ type: 'person' as const, label: author }]
  const content = { ...fields, ...scopeFor(library, workspace), paths: [], phases: [], evidence }
  const saved = saveAsset(library, getHome(library, home), content, {
    author,
    reason: phrase('revision.written'),
  })
  if (saved.outcome === 'saved') return saved.asset
  throw new WorkbenchError(
    'conflict',
    `This Home already says so, in "${saved.lesson.title}" (${saved.lesson.id}).`,
  )
}

export function editLesson(library: Library, person: Person, input: AssetEditInput): Asset {
  const { home, id, revision, workspace, ...fields } = input
  const changes = { ...fields, ...(workspace !== undefined && scopeFor(library, workspace)) }
  const reason = phrase(
    fields.status
      ? ({ active: 'revision.published', retired: 'revision.retired' } as const)[fields.status]
      : 'revision.edited',
  )
  return editAsset(library, getHome(library, home), { id, revision }, changes, {
    author: nameOf(person),
    reason,
  })
}
