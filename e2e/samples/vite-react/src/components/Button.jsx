import { forwardRef } from 'react'

export const Button = forwardRef(function Button({ children, ...props }, ref) {
  return (
    <button ref={ref} className="button" type="button" {...props}>
      {children}
    </button>
  )
})
