import { refuse } from '@workbench/shared/errors'
import type { Agent } from '../../actor.ts'
import type { Polish } from '../context.ts'
import { claim, type Edit, editsOfUnit, pathsOf, unclaimedEdits } from '../edits/records.ts'
import { applyReplacements, type Replacement } from '../edits/replace.ts'
import { type Session, sessionOfAgent } from '../records.ts'
import { settle, type Unit, unitsOfAgent, unitsSince } from '../units.ts'
import { triageOf } from './batch-text.ts'
import { dispatch } from './dispatch.ts'
import { watchPage } from './page-lost.ts'
import { block } from './release.ts'

export interface Report {
  unit: number
  status: 'applied' | 'ask' | 'accepted' | 'blocked'
  edits: Replacement[]
  note: string
  guess: string
}

/** The agent's own edits that belong to a unit: all, but for those in the file of another unit that it has. */
function editsFor(unit: Unit, open: Unit[], unclaimed: Edit[]): Edit[] {
  const isIn = ({ places }: Unit, path: string): boolean => places.some(({ file }) => file === path)
  return unclaimed.filter(({ path }) => isIn(unit, path) || !open.some((other) => isIn(other, path)))
}

function apply({ ledger }: Polish, session: Session, unit: Unit, open: Unit[], report: Report): string {
  const agentId = unit.agentId!
  claim(ledger, editsFor(unit, open, unclaimedEdits(ledger, session.id, agentId)), unit.number)
  applyReplacements(ledger, session, { agentId, unit: unit.number }, report.edits)
  const paths = pathsOf(editsOfUnit(ledger, session.id, unit.number))
  if (paths.length === 0 && !report.note)
    refuse(`No file has changed for unit ${unit.number}. Give edits; or, if it needs none, say why in note.`)
  settle(ledger, unit, 'applied', { note: report.note, guess: report.guess || unit.guess })
  return `applied${paths.length > 0 ? ` in ${paths.join(', ')}` : ', with no edit of its own'}`
}

function record(polish: Polish, session: Session, unit: Unit, open: Unit[], report: Report): string {
  const { status, note, edits } = report
  const triage = triageOf(session, unit)
  if (status !== 'applied' && edits.length > 0)
    refuse('Nothing was changed: edits go only with status applied.')
  if (status === 'applied') {
    if (triage === 'collect')
      refuse('In Collect nothing is edited yet. Report the unit as accepted, without edits.')
    return apply(polish, session, unit, open, report)
  }
  if (status === 'accepted') {
    if (triage !== 'collect') refuse('Only Collect holds units. Make the change now, and report applied.')
    settle(polish.ledger, unit, 'accepted', { note })
    return 'accepted. It comes back when the person leaves Collect or is done'
  }
  if (!note) refuse(`Give the ${status === 'ask' ? 'question' : 'reason'} as note. The person reads it.`)
  if (status === 'blocked')
    return `blocked. ${block(polish.ledger, session, unit, note).note.slice(note.length)}`.trim()
  if (triage === 'instant' || triage === 'final')
    refuse('The person is not asked now. Apply your best reading with a guess, or report blocked.')
  settle(polish.ledger, unit, 'needs_info', { question: note })
  return 'waiting for the person. The answer comes as a message'
}

/** Records an agent's word on a unit, with its edits. Saying it twice has one effect. */
export function reportUnit(polish: Polish, { sessionId }: Agent, report: Report): string {
  const { ledger } = polish
  const session = sessionOfAgent(ledger, sessionId)
  if (!session) refuse('No polish session is open here, so there is nothing to report.')
  const stillOpen = (): string => {
    const numbers = unitsOfAgent(ledger, session.id, sessionId).map(({ number }) => number)
    return numbers.length > 0 ? `Still open: ${numbers.join(', ')}.` : 'No unit is open.'
  }
  const open = unitsOfAgent(ledger, session.id, sessionId)
  const unit = open.find(({ number }) => number === report.unit)
  if (!unit) {
    const other = unitsSince(ledger, session.id).find(({ number }) => number === report.unit)
    if (!other || other.agentId || other.status === 'initial')
      refuse(`You have no unit ${report.unit}. ${stillOpen()}`)
    return `Unit ${report.unit} is already ${other.status}; this call changed nothing. ${stillOpen()}`
  }
  const result = ledger.change([], () => record(polish, session, unit, open, report))
  const isApplied = report.status === 'applied'
  polish.turns.set(sessionId, isApplied ? unit.number : polish.turns.get(sessionId))
  if (isApplied) watchPage(polish, unit)
  dispatch(polish, session.id)
  return `Unit ${unit.number} is ${result.replace(/\.$/, '')}. ${stillOpen()}`
}
