import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, expect, openPanel, test } from '../harness/index.ts'

const fenced = (source: string) => `\`\`\`mermaid\n${source}\n\`\`\``

test('an artifact shows diagrams and findings, and its markup stays text', async ({ page, dsh, repo }) => {
  const bait = `${dsh.url}/bait.png`
  const fetched: string[] = []
  page.on('request', (request) => fetched.push(request.url()))
  const author = await Author.start(dsh, repo)
  const notes = [
    '## Notes',
    `<img src="${bait}" onerror="document.title = 'ran'"> <b>bold</b>`,
    `![chart](${bait}) [script](javascript:alert(1)) [inward](${dsh.url}/#workbench/settings) [outward](https://example.com/)`,
    '| Input | Mean |\n|---|--:|\n| `[]` | 0 |',
    fenced('flowchart LR\n  A[Numbers] --> B{Empty?} --> C[Zero]'),
    fenced(`flowchart LR\n  A@{ img: "${bait}" } --> B["<img src='${bait}'>"]`),
    fenced('flowchart LR\n  A --> ['),
  ]
  await author.rewrite(author.path(PHASE.requirements), (text) => `${text}\n${notes.join('\n\n')}\n`)

  const panel = await openPanel(page, dsh, 'runs', repo.path, author.id, 'overview')
  await expect(panel.getByRole('region', { name: 'Findings' })).toBeVisible()
  expect(fetched.join()).not.toContain('mermaid')
  await panel.getByRole('link', { name: 'Requirements Draft' }).click()
  await page.reload()
  const markdown = panel.locator('.wb-markdown')
  await expect(markdown.getByText(/^Status: DRAFT$/)).toBeVisible()
  await expect(markdown.locator('.wb-line:has(mark) + .wb-thread').first()).toContainText('placeholder')
  await expect(markdown).toContainText('<b>bold</b>')
  await expect(markdown.getByRole('link')).toHaveText(['outward'])
  await expect(markdown.getByRole('cell', { name: '0', exact: true })).toBeVisible()

  const line = repo.read(author.path(PHASE.requirements)).split('\n').indexOf('| `[]` | 0 |') + 1
  await markdown.getByRole('button', { name: `Comment on line ${line}`, exact: true }).click()
  await page.keyboard.type('Why zero?')
  await page.keyboard.press('Control+Enter')
  await expect(markdown.getByRole('table').getByRole('note')).toContainText('Why zero?')

  const diagram = markdown.getByRole('img', { name: 'Diagram' }).first()
  await expect(diagram).toHaveAttribute('src', /Numbers/)
  await expect(diagram).not.toHaveJSProperty('naturalWidth', 0)
  await expect(markdown).toContainText(/This diagram could not be drawn.*line 2/)
  await diagram.scrollIntoViewIfNeeded()
  await checkView(page, 'markdown')
  expect(fetched).not.toContain(bait)
})
