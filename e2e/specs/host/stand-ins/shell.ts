// The frame of DSH 0.2 around the built client: React 19, the `main` slot, its list of panels, and sessions
// with no `current`.
import * as React from 'react'
import * as ReactDom from 'react-dom'
import * as ReactDomClient from 'react-dom/client'
import * as JsxRuntime from 'react/jsx-runtime'

const h = React.createElement
const MODULES = {
  react: React,
  'react/jsx-runtime': JsxRuntime,
  'react-dom': ReactDom,
  'react-dom/client': ReactDomClient,
}
const DECLARED = ['main', 'sidebar.panellist', 'shell.overlay', 'sidebar.footer.action']

const root = ReactDomClient.createRoot(document.getElementById('root')!)
const entries = []
const slot = (name: string) => entries.filter((entry) => entry.name === name)
let selected: string | null = null

function selectPanel(key: string | null) {
  if (key !== null && !slot('main').some((entry) => entry.key === key)) throw new Error(`No panel ${key}`)
  selected = key
  render()
}

function render() {
  const panel = slot('main').find(({ key }) => key === selected)
  const rows = slot('sidebar.panellist').map(({ id, label, View }) =>
    h('button', { key: id, onClick: () => selectPanel(id) }, h(View, { size: 18 }), label()),
  )
  const others = [...slot('shell.overlay'), ...slot('sidebar.footer.action')].map(({ name, View }) =>
    h(View, { key: name, wide: true }),
  )
  root.render([
    h('nav', { key: 'nav' }, rows, h('button', { onClick: () => selectPanel(null) }, 'Chat'), others),
    h('div', { key: 'main', style: { height: 700 } }, panel ? h(panel.View) : 'The conversation'),
  ])
}

const byId = {
  other: { cwd: '/elsewhere', retainedBy: {} },
  shown: { cwd: document.body.dataset.directory, retainedBy: { mainView: 1 } },
}
const services = { sessions: { list: { getSnapshot: () => ({ byId }), subscribe: () => () => {} } } }
const waiting = []
const ctx = {
  effect: (start) => start(),
  get: (name) => services[name],
  inject: ([name], use) => waiting.push(() => services[name] && use({ ...ctx, ...services })),
  slots: {
    inject: (name, fill) => DECLARED.includes(name) && fill(),
    register: (options, View) => entries.push({ ...options, View }),
  },
}

window.__ModuleLoader__ = {
  load({ factory }) {
    factory((name) => MODULES[name]).apply(ctx)
    // The layout's slots are declared before its service can be had.
    services.layout = { selectPanel }
    for (const use of waiting) use()
    render()
  },
}
