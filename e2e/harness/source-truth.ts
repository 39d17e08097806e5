import type { Page } from '@playwright/test'
import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import type { Repo } from './repo.ts'
import type { ServedApp } from './served-app.ts'

const OPENING_TAG = /<(?!script|style|template|slot)([a-z][a-z\d]*|Link)(?=[\s>]|$)/g

/**
 * Writes each tag's own file and line into it as an attribute, by plain text search and without moving a line.
 * What the browser then shows is a ground truth that owes nothing to frameworks or source maps.
 */
export function stampSources(repo: Repo): void {
  for (const file of repo.git('ls-files', '*.jsx', '*.svelte', '*.vue').split('\n')) {
    const lines = repo.read(file).split('\n')
    repo.write(
      file,
      lines
        .map((line, index) => line.replace(OPENING_TAG, `$& data-truth="${file}:${index + 1}"`))
        .join('\n'),
    )
  }
}

export interface Located {
  truth: string
  found: string
}

/** Every stamped element of the page, with the place that it resolves to. */
export async function locateAll(page: Page, app: ServedApp): Promise<Located[]> {
  const elements = await page.locator('[data-truth]').evaluateAll((all) =>
    Promise.all(
      all.map(async (element) => ({
        truth: element.getAttribute('data-truth')!,
        anchor: (await Reflect.get(window, 'anchors').anchorOf(element)) as ElementAnchor,
      })),
    ),
  )
  const located: Located[] = []
  for (const { truth, anchor } of elements) {
    const place = await app.resolve(anchor)
    located.push({
      truth,
      found:
        place?.via === 'framework'
          ? `${place.file}:${place.line}`
          : `not by the framework: ${JSON.stringify(place)}`,
    })
  }
  return located
}
