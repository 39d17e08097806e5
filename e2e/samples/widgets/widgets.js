const badge = Object.assign(document.createElement('b'), { textContent: 'Premium plan' })
document.querySelector('plan-badge').attachShadow({ mode: 'open' }).append(badge)

// A dialog as component libraries make one: it holds the focus, and closes on Escape or a press outside.
const trap = document.querySelector('#trap')
const field = trap.querySelector('input')

function setOpen(open) {
  trap.hidden = !open
  document.body.style.pointerEvents = open ? 'none' : ''
  if (open) field.focus()
}

function whileOpen(type, listener) {
  document.addEventListener(type, (event) => trap.hidden || listener(event), true)
}

document.querySelector('#open').addEventListener('click', () => setOpen(true))
whileOpen('pointerdown', ({ target }) => trap.contains(target) || setOpen(false))
whileOpen('keydown', ({ key }) => key === 'Escape' && setOpen(false))
whileOpen('focusin', ({ target }) => trap.contains(target) || field.focus())
whileOpen('focusout', ({ relatedTarget }) => trap.contains(relatedTarget) || field.focus())
