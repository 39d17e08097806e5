import assert from 'node:assert/strict'
import { topWords } from './src/top-words.js'

const top = topWords('b a c a c a'.split(' '), 2).map(([word, count]) => `${word}:${count}`)
assert.equal(top.join(' '), 'a:3 c:2', 'topWords gives the wrong words')
