import { quoted } from './text'

/** Stands for a formula that was saved without its result. */
export const UNCALCULATED = '#UNCALCULATED!'

// #REF!, #DIV/0!, #NAME? and #N/A in any language, and LibreOffice's Err:502.
const ERROR = /^(#[¡¿]?\p{Lu}[\p{Lu}\d/_]+ ?[!?]|#N\/?[ADV]|#GETTING_DATA|Err:\d{3})$/u

/** What is wrong, if the cell is what a spreadsheet shows for a formula that failed. */
export function formulaErrorIn(text: string): string | undefined {
  if (text === UNCALCULATED) return 'is a formula with no saved result; open the workbook in a spreadsheet and save it'
  return ERROR.test(text) ? `${quoted(text)} is a spreadsheet's error: mend the formula, or type the value` : undefined
}
