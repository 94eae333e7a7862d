import { InputError } from '../input-error'

/** So many heading changes in so many rounds. */
export interface ManoeuvringFactor {
  readonly turns: number
  readonly rounds: number
}

export function readManoeuvringFactor(text: string): ManoeuvringFactor {
  const match = /^([1-9]\d?)(?:\/([1-9]\d?))?$/.exec(text.replaceAll(' ', ''))
  if (!match) throw new InputError(`"${text}" is not a manoeuvring factor, such as 3, 1 or 1/2`)
  return { turns: Number(match[1]), rounds: Number(match[2] ?? 1) }
}

export const writeManoeuvringFactor = ({ turns, rounds }: ManoeuvringFactor): string =>
  rounds === 1 ? String(turns) : `${turns}/${rounds}`
