/** Moves the focus to the first field in error, and says whether there was one. */
export function focusFault(within: ParentNode | null = document.querySelector('main')): boolean {
  const faulty = within?.querySelector<HTMLElement>('[aria-invalid=true]')
  faulty?.focus()
  return Boolean(faulty)
}
