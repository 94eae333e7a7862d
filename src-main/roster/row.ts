import type { Reader } from '@shared/fleet/figures'
import { InputError } from '@shared/input-error'
import { formulaErrorIn } from '@shared/notation/formula-errors'
import { isBlank, oneLine } from '@shared/notation/text'
import type { Field } from '@shared/roster/fields'
import type { Remark } from '@shared/roster/preview'

export interface Findings {
  readonly problems: Remark[]
  readonly warnings: Remark[]
}

export type Columns<Key> = ReadonlyMap<Key, { readonly index: number; readonly title: string }>

/** One row of a table. It notes each faulty cell and reads on, so that the DM sees every problem at once. */
export class Row<Key = Field> {
  isFaulty = false
  private readonly used = new Set<Key>()
  private readonly failed = new Set<Key>()

  constructor(
    readonly number: number,
    readonly cells: readonly string[],
    private readonly columns: Columns<Key>,
    private readonly findings: Findings,
  ) {}

  hasColumn(key: Key): boolean {
    return this.columns.has(key)
  }

  text(key: Key): string {
    this.used.add(key)
    return this.cells[this.columns.get(key)?.index ?? -1] ?? ''
  }

  /** The cell as a name, which may be any text, even a dash. */
  name(key: Key): string {
    return oneLine(this.text(key))
  }

  isFilled(key: Key): boolean {
    return !isBlank(this.text(key))
  }

  /** The cell's value; undefined if it is blank or faulty. */
  read<Value>(key: Key, reader: Reader<Value>): Value | undefined {
    return this.isFilled(key) ? this.attempt(() => reader(this.text(key)), key) : undefined
  }

  attempt<Value>(work: () => Value, key?: Key): Value | undefined {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.refuse(error.message, key)
      return undefined
    }
  }

  /** Refuses each cell whose formula failed, even in a column that takes any text. */
  refuseFailedFormulas(): this {
    for (const [key, { index }] of this.columns) {
      const error = formulaErrorIn(this.cells[index] ?? '')
      if (error === undefined) continue
      this.refuse(error, key)
      this.failed.add(key)
    }
    return this
  }

  refuse(message: string, key?: Key): void {
    if (key !== undefined && this.failed.has(key)) return
    this.isFaulty = true
    this.findings.problems.push(this.remark(message, key))
  }

  warn(message: string, key?: Key): void {
    this.findings.warnings.push(this.remark(message, key))
  }

  /** Warns of each filled cell that reading the row had no use for. */
  warnOfUnused(what: string): void {
    if (this.isFaulty) return
    for (const key of this.columns.keys()) {
      if (!this.used.has(key) && this.isFilled(key)) this.warn(`does not apply to ${what}, and was left out`, key)
    }
  }

  private remark(message: string, key?: Key): Remark {
    const column = key === undefined ? undefined : this.columns.get(key)?.title
    return { row: this.number, ...(column !== undefined && { column }), message }
  }
}
