import { expect, test } from 'vitest'
import { callText, quotedLines } from './transcript.ts'

test('an excerpt is split at its speakers, and other text is not', () => {
  expect(quotedLines('person: No.\nUse the result: this one\ncall: bash {}\nresult: ')).toEqual([
    { role: 'person', text: 'No.\nUse the result: this one' },
    { role: 'call', text: 'bash {}' },
    { role: 'result', text: '' },
  ])
  expect(quotedLines('A note.\nresult: 4')).toEqual([])
})

test('a call shows its arguments without their JSON', () => {
  expect(callText('bash {"command":"echo \\"a\\"","env":[1]}')).toBe('bash\n  command: echo "a"\n  env: [1]')
  for (const cut of ['bash {"command":"ec…', 'bash null', 'bash']) expect(callText(cut)).toBe(cut)
})
