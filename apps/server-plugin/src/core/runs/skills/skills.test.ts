import { PHASE, PHASES } from '@workbench/shared/phases'
import { expect, test } from 'vitest'
import { RUN_SKILLS, skillFor } from './index.ts'

test('each phase has its own skill', () => {
  expect(skillFor(PHASE.qa)).toBe('recursive-manual-qa')
  for (const { file, number, title } of PHASES) {
    expect(RUN_SKILLS.find(({ name }) => name === skillFor(file))?.content).toContain(
      `# ${number} ${title}\n`,
    )
  }
})

test('descriptions stay short, since every request carries them', () => {
  expect(RUN_SKILLS.filter(({ description }) => description.length >= 70)).toEqual([])
})
