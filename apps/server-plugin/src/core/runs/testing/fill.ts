import { parseDocument } from '../format/document.ts'

/** The change that the scripted author describes. Paths of run files may be given from the run folder. */
export interface FillHints {
  /** From the repository root. Give none for a run that changes no code. */
  changedFiles?: string[]
  /** Files that were read, for a run that changes none. Default: the as-is artifact. */
  examinedFiles?: string[]
  /** The log of the failing check. */
  red?: string
  /** The log of the passing check. */
  green?: string
  commands?: string[]
  /** Action records from `recursive_review`. Without them the audit is a self-audit. */
  reviewRecords?: string[]
  /** The text of R1. */
  requirement?: string
  /** Text for the marks of one section or field, by its title or name, in place of the stock prose. */
  answers?: Record<string, string>
}

const spans = (paths: string[]): string => paths.map((path) => `\`${path}\``).join(', ')
const isTest = (path: string): boolean => /test|spec/i.test(path)

function answersFor(hints: FillHints): Record<string, string> {
  const { changedFiles = [], commands = [], reviewRecords = [] } = hints
  const files = changedFiles.length ? changedFiles : (hints.examinedFiles ?? ['01-as-is.md'])
  const source = spans([files.find((path) => !isTest(path)) ?? files[0]!])
  const command = commands.length ? spans(commands.slice(0, 1)) : 'the test suite'
  const green = hints.green ? spans([hints.green]) : 'none'
  const reviewed = reviewRecords.length > 0
  const perFile = (test: string, other: string): string =>
    files.map((path) => `- \`${path}\`: ${isTest(path) ? test : other}`).join('\n')
  return {
    Requirements: hints.requirement ?? 'The reported case gives the correct result, and a test covers it.',
    'Out of Scope': 'Refactoring, and any change to the public interface.',
    Constraints: 'No new dependency. Existing tests pass unchanged.',
    'Project Setup': 'The checkout runs as it is; nothing had to be installed.',
    'Test Baseline Verification': 'No existing test covers the reported case.',
    'Reproduction Steps (Novice-Runnable)': `1. Check out the baseline.\n2. Call ${source} with the input from the request.\n3. Compare the result with the expected one.`,
    'Current Behavior by Requirement': 'Not met: the reported input gives a wrong result.',
    Summary: 'Give the correct result for the reported input.',
    'Relevant Code Pointers': perFile('where the new case belongs.', 'computes the result.'),
    'Known Unknowns': 'None that affect this change.',
    Evidence: `Reading ${source} shows that the case is not handled.`,
    'Error Analysis': 'The call returns a wrong value and raises no error.',
    'Reproduction Verification': 'It happens on every call with the reported input.',
    'Recent Changes Analysis': 'The fault has been there since the function was added.',
    'Evidence Gathering (Multi-Layer if applicable)':
      'The arguments are right on entry and the result is wrong on return.',
    'Data Flow Trace': `The value passes unchanged from the caller to ${source}, where it is miscalculated.`,
    'Pattern Analysis': 'The neighbouring functions handle the same case correctly.',
    'Hypothesis Testing': 'If the expression is at fault, a direct call fails too. It does.',
    'Root Cause Summary': `One expression in ${source} is wrong for this input.`,
    'Planned Changes by File': perFile('add a test of the reported case.', 'correct the calculation.'),
    'Implementation Surface': spans(files),
    'Verification Surface': `a new case in ${command}`,
    'QA Surface': 'repeat the reported steps',
    'Implementation Steps': '1. Add the test and see it fail.\n2. Correct the code.\n3. Run all tests.',
    'Testing Strategy': `One regression test, run with ${command}.`,
    'Playwright Plan (if applicable)': 'Not applicable: no page changes.',
    'Manual QA Scenarios': 'Repeat the reported steps and see the correct result.',
    'Idempotence and Recovery': 'No data changes. Reverting the commit undoes everything.',
    'Implementation Sub-phases': 'One part.',
    'Plan Drift Check': 'Every requirement is planned in full, and nothing else is.',
    'Changes Applied': perFile('covers the reported case.', 'corrects the calculation.'),
    'RED Evidence': hints.red ? spans([hints.red]) : 'none',
    'GREEN Evidence': green,
    'Plan Deviations': 'None.',
    Traceability: `Met in ${source}, and shown by the GREEN log.`,
    'Changed Files': spans(changedFiles) || 'none',
    'Implementation Evidence': spans(files),
    'Verification Evidence': green,
    'Plan Alignment Assessment': 'The code does what the requirements ask and no more.',
    'Code Quality Assessment': `${source} is clear, and the tests exercise it.`,
    'Issues Found': 'None remain open.',
    Verdict: 'APPROVE: correct, small and tested.',
    'Pre-Test Implementation Audit': 'The diff holds only what the requirements call for.',
    'Commands Executed (Exact)': commands.map((each) => `\`${each}\``).join('\n- '),
    'Results Summary': 'Every listed command passed on the final code.',
    'Evidence and Artifacts': `- ${green}`,
    'Failures and Diagnostics (if any)': 'None.',
    'Flake/Rerun Notes': 'None.',
    'Tools Used': '`recursive_check`',
    'QA Scenarios and Results':
      'Repeat the steps of the request. Expected: the correct result. Seen: the correct result.',
    'Decisions Changes Applied': 'Added the entry for this run.',
    Rationale: 'Callers rely on this behaviour, so the record must describe it.',
    'Resulting Decision Entry': `Handle the case in ${source}, not in each caller.`,
    'State Changes Applied': 'Removed the fault from the known limits.',
    'Resulting State Summary': 'The reported case works and has a regression test.',
    'Affected Memory Docs': 'None: no note covers these files.',
    'Skill Usage Relevance': 'not-relevant',
    'Run-Local Skill Usage Capture': 'none',
    'Skill Memory Promotion Review': 'none',
    'Promotion Decision Rationale': 'Nothing here applies beyond this change.',
    'Uncovered Paths': 'None that need a note.',
    'Router and Parent Refresh': 'None.',
    'Final Status Summary': 'The regression test holds the lesson; memory is unchanged.',
    'Prior Recursive Evidence Reviewed': 'None, because no earlier run touched this code.',
    'Audit Execution Mode': reviewed ? '`subagent`' : '`self-audit`',
    'Delegation Override Reason': reviewed ? 'none' : 'This phase is short enough to check line by line.',
    'Earlier Phase Reconciliation': 'This phase agrees with its inputs.',
    'Worktree Diff Audit': changedFiles.map((path) => `\`${path}\``).join('\n  - ') || 'none',
    'Reviewed Action Records': spans(reviewRecords) || 'none',
    'Main-Agent Verification Performed': 'Compared each claim with the files',
    'Acceptance Decision': reviewed ? 'accepted' : 'none',
    'Repair Performed After Verification': 'none',
    'Gaps Found': 'None.',
    'Repair Work Performed': 'None was needed.',
    Reason: 'The locked phase overlooked empty input.',
    Amendment: 'Empty input is handled like any other.',
    Impact: 'R1 gains one test case. No later phase changes.',
    ...hints.answers,
  }
}

const MARK = /(?:([A-Z][A-Za-z -]{0,40}): )?\[\[FILL: .*?\]\]/g

/**
 * Completes a phase or addendum template as an author would, so that it locks: replaces each mark, ticks
 * the TODO list and sets the gates to PASS. Only the audit's bookkeeping depends on `reviewRecords`, so
 * filling the same template again with them keeps a reviewer's approval.
 */
export function fill(text: string, hints: FillHints = {}): string {
  const answers = answersFor(hints)
  const doc = parseDocument(text)
  const lines = doc.text.split('\n')
  for (const section of doc.sections) {
    for (const line of section.lines) {
      lines[line.number - 1] = line.text
        .replace(MARK, (mark, field: string | undefined) => {
          const answer = answers[field ?? ''] ?? answers[section.title]
          if (answer === undefined) throw new Error(`fill has no answer for ${mark} in ${section.title}`)
          return field ? `${field}: ${answer}` : answer
        })
        .replace(/^- \[ \]/, '- [x]')
        .replace(/^(Coverage|Approval|Audit|TDD Compliance): FAIL$/, '$1: PASS')
    }
  }
  return lines.join('\n')
}
