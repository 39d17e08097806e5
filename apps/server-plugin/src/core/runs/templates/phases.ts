import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { codeSpan, fenced } from '../../store/text.ts'
import { DECISIONS_FILE, DIRTY_FIELD, isProductFile, STATE_FILE } from '../format/diff-scope.ts'
import { UNSIGNED } from '../format/lock-fields.ts'
import { SKILL_PROMOTION_FIELDS, SKILL_USAGE_FIELDS } from '../format/standard.ts'
import { diffBasisLines, inputsOf } from './audit.ts'
import { NO_PLAN } from './carry-over.ts'
import { type Draft, passingChecks, redThenGreen } from './facts.ts'
import { ask, blockQuote, bullets, cite, citeInRun, type Sections } from './markup.ts'
import { inventory, mapping, perRequirement } from './requirement-rows.ts'

interface PhaseTemplate {
  scope: string
  todo: string[]
  sections(draft: Draft): Sections
}

const REVIEW_BUNDLE = 'evidence/review-bundles/03.5-code-review-code-reviewer.md'

function orElse(items: string[], fallback: string): string[] {
  return items.length ? bullets(items) : [fallback]
}

function productFiles({ changedFiles }: Draft): string[] {
  return changedFiles.filter(isProductFile).map(cite)
}

function passingLogs(draft: Draft): string[] {
  return passingChecks(draft).map(({ log }) => citeInRun(draft.runId, log))
}

function worktree(draft: Draft): Sections {
  const { git, track } = draft
  const dirty = git.dirty.filter(isProductFile).map(cite)
  const quick = track === 'quick'
  return {
    'Directory Selection': git.worktree
      ? `The run's own worktree, ${codeSpan(git.worktree)}.`
      : 'The workspace itself.',
    'Safety Verification': [`- ${DIRTY_FIELD}:${dirty.length ? '' : ' none'}`, ...bullets(dirty, '  ')],
    'Worktree Creation': git.worktree ? `Made from ${codeSpan(git.baseBranch)}.` : 'No worktree was made.',
    'Main Branch Protection':
      git.branch === git.baseBranch
        ? `None: the run works directly on ${codeSpan(git.branch)}.`
        : `The run works on ${codeSpan(git.branch)}, apart from ${codeSpan(git.baseBranch)}.`,
    'Project Setup': quick
      ? 'The host ran no set-up.'
      : ask('what you ran to install and build, or that nothing was needed'),
    'Test Baseline Verification': quick
      ? 'Not recorded on the quick track.'
      : ask('the result of the tests before any change, from recursive_check'),
    'Worktree Context': bullets([
      `Base branch: ${codeSpan(git.baseBranch)}`,
      `Worktree branch: ${codeSpan(git.branch)}`,
    ]),
    'Diff Basis For Later Audits': diffBasisLines(draft),
  }
}

function implementation(draft: Draft): Sections {
  const cycle = redThenGreen(draft)
  const log = (stage: 'red' | 'green', hint: string): string =>
    cycle ? citeInRun(draft.runId, cycle[stage].log) : ask(hint)
  const quick = draft.track === 'quick'
  return {
    'Changes Applied': ask('each changed file in backticks, and what changed in it'),
    'TDD Compliance Log': [
      '- TDD Mode: `strict`',
      `- RED Evidence: ${log('red', 'the log of the failing recursive_check, under evidence/logs/red/')}`,
      `- GREEN Evidence: ${log('green', 'the log of the same command passing, under evidence/logs/green/')}`,
      '',
      'TDD Compliance: FAIL',
    ],
    'Plan Deviations': quick ? NO_PLAN : ask('where the work left the plan and why, or "None."'),
    'Implementation Evidence': 'The logs above, and the diff from the baseline.',
    ...(quick && { Traceability: perRequirement(draft, 'where the change meets it') }),
  }
}

function tests(draft: Draft): Sections {
  const passing = passingChecks(draft)
  const commands = passing.map(({ command }) =>
    command.includes('\n') ? fenced(command, 'sh') : `- ${codeSpan(command)}`,
  )
  const failures = draft.checks
    .filter(({ exitCode }) => exitCode !== 0)
    .map(({ command, exitCode, log }) => {
      const end = exitCode === null ? 'was stopped' : `exited with ${exitCode}`
      return `${codeSpan(command)} ${end} earlier: ${citeInRun(draft.runId, log)}`
    })
  return {
    'Pre-Test Implementation Audit': ask('what you checked in the diff before testing'),
    Environment: `${draft.environment}, code tree ${codeSpan(draft.tree.slice(0, 12))} when this phase began.`,
    'Execution Mode': 'Each command ran through `recursive_check`, witnessed by the host.',
    'Commands Executed (Exact)': commands.length
      ? commands
      : `- ${ask('a command that passed through recursive_check, in backticks; one item each')}`,
    'Results Summary': ask('what passed, with the counts from the logs'),
    'Evidence and Artifacts': orElse(passingLogs(draft), ask('the log of each check, in backticks')),
    'Failures and Diagnostics (if any)': orElse(failures, ask('what failed and why, or "None."')),
    'Flake/Rerun Notes': ask('any test that passed only on a rerun, or "None."'),
  }
}

function qa(draft: Draft): Sections {
  const logs = passingLogs(draft)
  const byAgent = [
    'Agent Executor: The agent of this run, unattended.',
    `Tools Used: ${ask('what you ran the scenarios with')}`,
  ]
  return {
    'QA Execution Record': bullets(
      draft.unattended ? ['QA Execution Mode: `agent-operated`', ...byAgent] : ['QA Execution Mode: `human`'],
    ),
    'QA Scenarios and Results': perRequirement(
      draft,
      'steps that a person can follow, what they should see, and what you saw',
    ),
    'Evidence and Artifacts': orElse(
      logs,
      ask('logs, or screenshots under evidence/screenshots/, in backticks'),
    ),
    'User Sign-Off': bullets([`Approved by: ${codeSpan(UNSIGNED.by)}`, `Date: ${codeSpan(UNSIGNED.date)}`]),
  }
}

function memory(draft: Draft): Sections {
  const answers = (names: string[]): string[] =>
    names.map((name) => `${name}: ${ask('a few words, or none')}`)
  return {
    'Diff Basis': diffBasisLines(draft),
    'Changed Paths Review': orElse(productFiles(draft), 'No product file changed.'),
    'Affected Memory Docs': ask('the notes under /.recursive/memory/ that you added or revised, or "None."'),
    'Run-Local Skill Usage Capture': bullets([
      `Skill Usage Relevance: ${ask('relevant or not-relevant')}`,
      ...answers(SKILL_USAGE_FIELDS),
    ]),
    'Skill Memory Promotion Review': bullets(answers(SKILL_PROMOTION_FIELDS)),
    'Uncovered Paths': ask('changed paths that no note covers, or "None."'),
    'Router and Parent Refresh': ask('what you changed in MEMORY.md, or "None."'),
    'Final Status Summary': ask('what a later run should know from this one'),
  }
}

export const TEMPLATES: Record<PhaseFile, PhaseTemplate> = {
  [PHASE.requirements]: {
    scope: 'What must be true when this run ends.',
    todo: ['State each requirement so that a test can show it'],
    sections: ({ request }) => ({
      ...(request.trim() && { Request: blockQuote(request) }),
      Requirements: `- R1: ${ask('one thing that must be true; add R2, R3 on lines of their own')}`,
      'Out of Scope': ask('what this run leaves alone'),
      Constraints: ask('what the change must respect, or "None."'),
    }),
  },
  [PHASE.worktree]: {
    scope: 'Where the work happens, and the commit that every diff starts from.',
    todo: ['Record the checkout and its baseline'],
    sections: worktree,
  },
  [PHASE.asIs]: {
    scope: 'How the code behaves before any change.',
    todo: ['Read and run the code that each requirement touches'],
    sections: (draft) => ({
      'Reproduction Steps (Novice-Runnable)': ask('numbered steps that show the present behaviour'),
      'Current Behavior by Requirement': perRequirement(draft, 'what happens today'),
      'Source Requirement Inventory': inventory(draft),
      'Relevant Code Pointers': ask('files in backticks, each with its part in this'),
      'Known Unknowns': ask('what you could not find out, or "None."'),
      Evidence: ask('the output, logs or code that bear this out'),
    }),
  },
  [PHASE.rootCause]: {
    scope: 'Why the fault happens, shown before anything is fixed.',
    todo: ['Reproduce the fault', 'Trace it to its cause and test that hypothesis'],
    sections: () => ({
      'Error Analysis': ask('the exact error or wrong result'),
      'Reproduction Verification': ask('how you reproduced it, and how reliably'),
      'Recent Changes Analysis': ask('what the history of these files shows'),
      'Evidence Gathering (Multi-Layer if applicable)': ask('what you observed at each layer'),
      'Data Flow Trace': ask('the path of the bad value, back to its source'),
      'Pattern Analysis': ask('how similar code that works differs'),
      'Hypothesis Testing': ask('each hypothesis, its test and the result'),
      'Root Cause Summary': ask('the cause, with its file and line'),
    }),
  },
  [PHASE.plan]: {
    scope: 'What will change, and how each requirement will be proved.',
    todo: ['Map each requirement to files, a test and a scenario'],
    sections: (draft) => ({
      'Planned Changes by File': ask('each file in backticks, and what will change in it'),
      'Requirement Mapping': mapping(draft),
      'Implementation Steps': ask('numbered steps, the failing test first'),
      'Testing Strategy': ask('the tests to add and the commands that run them'),
      'Playwright Plan (if applicable)': ask('browser tests, or "Not applicable."'),
      'Manual QA Scenarios': ask('what a person will try, and should see'),
      'Idempotence and Recovery': ask('how to repeat or undo the steps safely'),
      'Implementation Sub-phases': ask('parts that can be finished apart, or "One part."'),
      'Plan Drift Check': ask('whether the plan drops or weakens a requirement; a merge needs a rationale'),
    }),
  },
  [PHASE.implementation]: {
    scope: 'What was changed, with a test that failed before and passes now.',
    todo: ['See the test fail, change the code, see it pass, both through `recursive_check`'],
    sections: implementation,
  },
  [PHASE.review]: {
    scope: 'What a reviewer found in the code, and what was done about it.',
    todo: ['Call `recursive_review` and repair until it approves'],
    sections: (draft) => ({
      'Review Scope': bullets([...inputsOf(draft), ...productFiles(draft)]),
      'Plan Alignment Assessment': ask('whether the code does what was asked and planned'),
      'Code Quality Assessment': ask('what the review says of correctness, clarity and tests'),
      'Issues Found': ask('each finding with its repair, or "None."'),
      Verdict: ask('the last verdict (APPROVE, REVISE or REJECT) and its reason'),
      'Review Metadata': `- Review Bundle Path: ${citeInRun(draft.runId, REVIEW_BUNDLE)}`,
    }),
  },
  [PHASE.tests]: {
    scope: 'Which commands passed on the final code.',
    todo: ['Run every listed command through `recursive_check` on the final code'],
    sections: tests,
  },
  [PHASE.qa]: {
    scope: 'How to see the change work, and who signed it off.',
    todo: ['Write and try a scenario for each requirement'],
    sections: qa,
  },
  [PHASE.decisions]: {
    scope: 'What this run adds to the record of decisions.',
    todo: [`Add this run's entry to ${cite(DECISIONS_FILE)}`],
    sections: () => ({
      'Decisions Changes Applied': ask('what you added to DECISIONS.md'),
      Rationale: ask('why this was chosen over the alternatives'),
      'Resulting Decision Entry': ask('the entry in short'),
    }),
  },
  [PHASE.state]: {
    scope: 'What is true of the project now.',
    todo: [`Bring ${cite(STATE_FILE)} up to date`],
    sections: () => ({
      'State Changes Applied': ask('what you changed in STATE.md'),
      Rationale: ask('why the old text no longer held'),
      'Resulting State Summary': ask('the present state in short'),
    }),
  },
  [PHASE.memory]: {
    scope: 'What later runs should remember.',
    todo: ['Check the memory notes on the changed paths, and record what will last'],
    sections: memory,
  },
}
