import type { Page } from '@playwright/test'
import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import type { Repo } from './repo.ts'
import type { ServedApp } from './served-app.ts'
import { until } from './until.ts'

const OPENING_TAG = /<(?!script|style|template|slot)([a-z][a-z\d]*|Link)(?=[\s>]|$)/g
const STAMP = / data-truth="[^"]*"/g

/**
 * Writes each tag's own file and line into it as an attribute, by plain text search and without moving a line.
 * What the browser then shows is a ground truth that owes nothing to frameworks or source maps.
 */
export function stampSources(repo: Repo, edit = (text: string) => text): void {
  for (const file of repo.git('ls-files', '*.jsx', '*.svelte', '*.vue', ':!*main.jsx').split('\n')) {
    const lines = edit(repo.read(file).replace(STAMP, '')).split('\n')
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
  via: string | undefined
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
    located.push({ truth, found: `${place?.file}:${place?.line}`, via: place?.via })
  }
  return located
}

/** Moves every tag down, in the compiled code too, and waits until the page shows the new stamps. */
export async function shiftSources(repo: Repo, page: Page): Promise<void> {
  const stamps = (): Promise<(string | null)[]> =>
    page
      .locator('[data-truth]')
      .evaluateAll((all) => all.map((element) => element.getAttribute('data-truth')))
  const before = await stamps()
  stampSources(repo, (text) =>
    text.replace(/^( {2}return[ (]|<\/script>)/gm, '  console.debug(1)\n  console.debug(2)\n$1'),
  )
  await until('the hot reload', async () => {
    const now = await stamps()
    return (now.length === before.length && now.every((stamp, index) => stamp !== before[index])) || undefined
  })
}
