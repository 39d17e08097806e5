import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}', '{scripts,e2e/bench}/**/*.test.ts'],
    // Many tests drive real Git repositories, which is slow on a busy machine.
    testTimeout: 30_000,
    maxWorkers: '100%',
  },
})
