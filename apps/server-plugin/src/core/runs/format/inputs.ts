import { PHASE_FILES, type PhaseFile, phaseIndex } from '@workbench/shared/phases'
import { type RunFolder, stemOf } from './run-folder.ts'
import { STANDARD } from './standard.ts'

/** The earlier phases that a phase builds on, of those that the run has. */
export function inputPhases(run: RunFolder, phase: PhaseFile): PhaseFile[] {
  const { inputs } = STANDARD[phase]
  const wanted = inputs === 'all-earlier' ? PHASE_FILES.slice(0, phaseIndex(phase)) : inputs
  return wanted.filter((file) => run.artifacts.has(file))
}

/** The addenda of a phase's inputs, and those in which the phase itself records a gap upstream. */
export function inputAddenda(run: RunFolder, phase: PhaseFile, inputs = inputPhases(run, phase)): string[] {
  const prefixes = [
    ...inputs.map((file) => `addenda/${stemOf(file)}.addendum-`),
    `addenda/${stemOf(phase)}.upstream-gap.`,
  ]
  return [...run.artifacts.keys()].filter((file) => prefixes.some((prefix) => file.startsWith(prefix)))
}
