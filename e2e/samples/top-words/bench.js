import { topWords } from './src/top-words.js'

const words = Array.from({ length: 4000 }, (_, index) => `word${(index * 7919) % 500}`)
topWords(words.slice(0, 1000), 10)

// Processor time, because a busy machine disturbs it far less than the clock.
const before = process.cpuUsage()
topWords(words, 10)
const { user, system } = process.cpuUsage(before)
console.log(JSON.stringify({ cpu_ms: (user + system) / 1000, rss_mb: process.memoryUsage.rss() / 2 ** 20 }))
