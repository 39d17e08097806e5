import { PHASE } from '@workbench/shared/phases'
import type { Author } from '../author.ts'
import type { Filled } from './index.ts'

export interface View {
  /** Unique, and fit for a file name. */
  name: string
  /** The segments of its link, as `goTo` takes them. */
  path: string[]
}

const RUN_TABS = ['overview', 'changes', 'evidence', 'reviews', 'history', 'guard']
const HOME_TABS = ['lessons', 'proposals', 'recall', 'worklogs', 'reviews']
const TEAM_TABS = ['organization', 'work', 'projects', 'inbox', 'mail']

const view = (name: string, ...path: string[]): View => ({ name, path })

function reviewViews({ decisions }: Filled): View[] {
  const oneOfEach = (shelf: 'open' | 'past') => new Map(decisions[shelf].map(({ kind, id }) => [kind, id]))
  return [
    view('review', 'review'),
    ...oneOfEach('open')
      .entries()
      .map(([kind, id]) => view(`review-${kind}`, 'review', id)),
    view('review-proposals', 'review', 'proposals'),
    view('review-past', 'review', 'past'),
    ...oneOfEach('past')
      .entries()
      .map(([kind, id]) => view(`review-past-${kind}`, 'review', 'past', id)),
  ]
}

function runViews({ runs: { complete, waiting, others } }: Filled): View[] {
  const of = (name: string, { repo, id }: Author, place: string): View =>
    view(`run-${name}-${place.replace('.md', '')}`, 'runs', repo.path, id, place)
  const tampered = others.at(-1)!
  return [
    view('runs', 'runs', tampered.repo.path),
    ...[...RUN_TABS, PHASE.requirements, PHASE.qa].map((place) => of('waiting', waiting, place)),
    ...['overview', 'reviews', PHASE.review].map((place) => of('complete', complete, place)),
    of('tampered', tampered, 'overview'),
  ]
}

function learningViews({ learning: { homes, lessons, worklog } }: Filled): View[] {
  return [
    view('learning', 'learning'),
    ...HOME_TABS.map((tab) =>
      view(
        `home-${tab}`,
        'learning',
        ['proposals', 'reviews'].includes(tab) ? homes.shared : homes.personal,
        tab,
      ),
    ),
    ...Object.entries(lessons).map(([name, id]) =>
      view(`lesson-${name}`, 'learning', homes.personal, 'lessons', id),
    ),
    view('worklog', 'learning', homes.personal, 'worklogs', worklog),
  ]
}

function teamViews({ team: { project, work, thread } }: Filled): View[] {
  return [
    ...TEAM_TABS.map((tab) => view(`team-${tab}`, 'team', tab)),
    ...Object.entries(work).map(([name, id]) => view(`work-${name}`, 'team', 'work', id)),
    view('project', 'team', 'projects', project),
    view('thread', 'team', 'inbox', thread),
  ]
}

/** Every view and tab of the panel that has a link, on the records of `fillHome`. */
export function viewsOf(filled: Filled): View[] {
  const { polish, research, runs } = filled
  return [
    view('overview', 'overview'),
    ...reviewViews(filled),
    ...runViews(filled),
    ...learningViews(filled),
    ...teamViews(filled),
    view('polish', 'polish'),
    view('polish-open', 'polish', polish.open),
    view('polish-unit', 'polish', polish.open, '1'),
    view('polish-ended', 'polish', polish.ended),
    view('polish-for-qa', 'polish', 'qa', runs.waiting.repo.path, runs.waiting.id),
    view('research', 'research'),
    view('research-run', 'research', research.id),
    view('research-try', 'research', research.id, '1'),
    view('settings', 'settings'),
    view('settings-health', 'settings', 'health'),
  ]
}
