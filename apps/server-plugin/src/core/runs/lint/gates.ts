import { PHASE } from '@workbench/shared/phases'
import { gateOf } from '../format/claims.ts'
import { fieldOf, sectionOf } from '../format/document.ts'
import { GATE_SECTIONS, requiredGates } from '../format/standard.ts'
import { type ArtifactSubject, type Problem, problemIf, type Rule, unlocked } from './rule.ts'

function gateProblems({ doc }: ArtifactSubject, name: string): Problem[] {
  const pass = `${name}: PASS`
  const gate = gateOf(doc, name)
  if (gate?.value === 'FAIL') {
    const message = `The ${name} gate says FAIL. Finish what it covers, then change the line to "${pass}".`
    return [{ line: gate.line, message }]
  }
  if (gate) {
    // Other tools search for these very characters, so bold, backticks and lower case will not do.
    const { text } = doc.lines.find(({ number }) => number === gate.line)!
    const exact = gate.value === 'PASS' && new RegExp(`${name}:[ \\t]*PASS`).test(text)
    return problemIf(!exact, gate.line, `Write the gate as exactly "${pass}" (or FAIL), alone on its line.`)
  }
  const section = sectionOf(doc, GATE_SECTIONS[name]!)
  if (!section) return []
  const fenced = fieldOf(doc.hidden, name)
  const cause = fenced ? 'is only inside a code fence or comment, where it does not count' : 'is missing'
  const message = `The ${name} gate ${cause}. Add the line "${pass}" (or FAIL) under "## ${section.title}".`
  return [{ line: fenced?.line ?? section.line, message }]
}

export const GATE_RULES: Rule[] = [
  {
    id: 'todo',
    section: 'TODO',
    check: (_, section) => {
      const open = section.lines.filter(({ text }) => /^\s*(?:[-*+]|\d+[.)])\s+\[ ?\]/.test(text))
      return problemIf(
        open.length,
        open[0]?.number ?? section.line,
        `TODO has ${open.length} unticked ${open.length === 1 ? 'item' : 'items'}. Do each, then change its "[ ]" to "[x]".`,
      )
    },
  },
  {
    id: 'gate',
    when: unlocked,
    check: (subject) => {
      const { phase } = subject.artifact
      const tdd = phase === PHASE.implementation ? ['TDD Compliance'] : []
      return [...requiredGates(phase, subject.run.profile), ...tdd].flatMap((name) =>
        gateProblems(subject, name),
      )
    },
  },
]
