import book from '@resources/rules/climate.json'
import { validateResource } from '@shared/validate'
import { climateSchema, type Climate } from '@shared/voyage/climate'

/** A light breeze does give more across the course than from behind: it is kept as printed. */
export const BOOK_CLIMATE: Climate = validateResource(climateSchema, book)
