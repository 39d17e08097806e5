import { Author, expect, openPanel, test } from '../harness/index.ts'

test("a run's cost follows the model's replies, though no record changes", async ({
  page,
  startDsh,
  repo,
}) => {
  const dsh = await startDsh()
  const { agent } = await Author.start(dsh, repo)
  const panel = await openPanel(page, dsh)
  const running = panel.getByRole('region', { name: 'In progress' })
  await expect(running).toContainText(/\d tokens/)
  ;(await agent.next()).usage = { prompt_tokens: 70_000, completion_tokens: 0 }
  await agent.call('read', { file_path: 'package.json' })
  await expect(running).toContainText(/70[.\d]*K tokens/)
})
