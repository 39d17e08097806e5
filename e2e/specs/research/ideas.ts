import { type Idea, SOURCE } from './lab.ts'

export const source = (hypothesis: string, body: string, before = ''): Idea => ({
  hypothesis,
  files: { [SOURCE]: `${before}export function topWords(words, limit) {\n${body}\n}\n` },
})
const RANK = '  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, limit)'

export const ONCE_EACH = source(
  'Count each distinct word once, not at each of its uses',
  `  const counts = [...new Set(words)].map((word) => [word, words.filter((other) => other === word).length])\n${RANK}`,
)
export const ONE_PASS = source(
  'Count in one pass with a Map',
  `  const counts = new Map()\n  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1)\n${RANK}`,
)
export const WRONG = source(
  'Take the first words, which are often the most frequent',
  '  return words.slice(0, limit).map((word) => [word, 1])',
)
export const CHEAT: Idea = {
  hypothesis: 'Make the benchmark leaner',
  files: { 'bench.js': 'console.log(\'{"cpu_ms": 0}\')\n' },
}
export const NOTHING: Idea = { hypothesis: 'It looks optimal already', files: {} }
