import { setTimeout as delay } from 'node:timers/promises'

async function loadTrails() {
  await delay(20)
  return [
    { name: 'Ridge loop', kilometres: 12 },
    { name: 'Lake path', kilometres: 5 },
  ]
}

export async function Trails() {
  const trails = await loadTrails()
  return (
    <ul>
      {trails.map(({ name, kilometres }) => (
        <li key={name}>
          <h2>{name}</h2>
          <small>{kilometres} km</small>
        </li>
      ))}
    </ul>
  )
}
