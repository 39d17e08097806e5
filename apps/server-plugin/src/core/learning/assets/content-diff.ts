import type { Diff } from '@workbench/shared/evidence'
import type { AssetContent, AssetFields } from '@workbench/shared/learning'
import { textDiff } from '../../evidence/text-diff.ts'

type Shown = AssetContent & Pick<AssetFields, 'status'>

function textOf({ title, kind, status, repository, tags, paths, body }: Shown): string {
  const fields = { kind, status, repository, tags: tags.join(', '), paths: paths.join(', ') }
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
  return `# ${title}\n${lines.join('\n')}\n\n${body}\n`
}

/** What a reader would see change between two states of an asset. */
export function contentDiff(before: Shown | undefined, after: Shown): Diff {
  return { from: '', to: '', files: [textDiff(after.title, before && textOf(before), textOf(after))] }
}
