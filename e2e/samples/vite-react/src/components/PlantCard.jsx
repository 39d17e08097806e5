import { memo } from 'react'
import { Button } from './Button.jsx'

export const PlantCard = memo(function PlantCard({ plant, onAdd }) {
  return (
    <li className="card">
      <h3>{plant.name}</h3>
      <p>
        <span className="price">${plant.price}</span>
        {plant.price < 20 ? <mark>On sale</mark> : <i>{plant.light}</i>}
      </p>
      <Button onClick={onAdd}>Add to cart</Button>
    </li>
  )
})
