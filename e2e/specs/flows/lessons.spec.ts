import { Author, checkView, expect, openPanel, test } from '../../harness/index.ts'
import { related } from './related.ts'

test('a lesson shows the run and the correction that taught it, and the run that used it', async ({
  dsh,
  repo,
  page,
}) => {
  const teacher = await Author.start(dsh, repo)
  await teacher.agent.reply('I will return NaN.')
  await teacher.agent.say("No, that's wrong, the mean of no numbers is 0.")
  const lesson = { title: 'The mean of no numbers', body: 'Callers chart the mean, so it is never NaN.' }
  await teacher.agent.call('memory', { action: 'save', ...lesson })
  await teacher.agent.reply('Noted.')
  const pupil = await Author.start(dsh, repo, { fix: { ...teacher.fix, title: 'Chart the mean' } })
  await pupil.agent.reply('Started.')

  const panel = await openPanel(page, dsh, 'runs', repo.path, pupil.id)
  await related(panel, /Was given the lesson.*The mean of no numbers/).click()
  await expect(panel.getByRole('region', { name: 'Related' })).toContainText(/Your correction.*that's wrong/)
  await expect(panel.getByRole('link', { name: pupil.id })).toBeVisible()
  await expect(related(panel, /Taught by/)).toHaveCount(1)
  await checkView(page, 'flows-lesson')
  await related(panel, /Taught by.*Give 0 as the mean/).click()
  await expect(related(panel, /Taught the lesson.*The mean of no numbers/)).toBeVisible()
})
