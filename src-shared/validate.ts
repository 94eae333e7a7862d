import { z } from 'zod'
import { InputError } from './input-error'
import { describeFaults, MOST_FAULTS_SHOWN } from './schema-faults'

/** A list or object is only named, since it may be nested too deep to write out. */
function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object'
  return JSON.stringify(value).slice(0, 40)
}

export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  const given = (): string => `, not ${shown(issue.input)}`
  if (issue.input === undefined) return 'is missing'
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'string') return 'must not be empty'
      if (issue.origin === 'array') return `needs at least ${issue.minimum}`
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${given()}`
    case 'too_big':
      if (issue.origin === 'string') return `must be at most ${issue.maximum} characters long`
      if (issue.origin === 'array') return `can hold at most ${issue.maximum}`
      return `must be at most ${issue.maximum}${given()}`
    case 'invalid_type': {
      const names: Record<string, string> = {
        int: 'a whole number',
        number: 'a number',
        string: 'text',
        boolean: 'true or false',
        array: 'a list',
        object: 'an object',
        record: 'an object',
        tuple: 'a list',
      }
      return `must be ${names[issue.expected] ?? issue.expected}${given()}`
    }
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}${given()}`
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be ${issue.options.join(' or ')}` : undefined
    case 'unrecognized_keys':
      return `has no field named ${issue.keys.slice(0, MOST_FAULTS_SHOWN).join(' or ')}`
    case 'invalid_format':
      return `cannot be ${shown(issue.input)}`
    case 'invalid_key':
      return 'cannot be listed here'
    default:
      return undefined
  }
}

/** Parses `value`, or throws an InputError that names each faulty field, or with `abortEarly` the first. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { abortEarly = false, inFile = false, jitless = false } = {},
): z.output<Schema> {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { error: plainWording, abortEarly, jitless }
  const result = schema.safeParse(value, context)
  if (result.success) return result.data
  throw new InputError(describeFaults(result.error, value, inFile), { cause: result.error })
}

/** The same for what was read from a JSON file, whose faults also say where in it they are. */
export const validateFile = <Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  options: { abortEarly?: boolean } = {},
): z.output<Schema> => validate(schema, value, { ...options, inFile: true })

/** The same for the app's own tables. Each is checked once, which takes less time than compiling its schema would. */
export const validateResource = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> =>
  validate(schema, value, { jitless: true })

/** Refuses a foreign or newer file before its fields are looked at, since they would only mislead. */
export function checkFormat(value: unknown, format: string, newestVersion: number): void {
  const header = z.object({ format: z.literal(format), version: z.unknown() }).safeParse(value)
  if (!header.success) throw new InputError(`format: this is not a ${format} file`)
  const { version } = header.data
  if (typeof version === 'number' && version > newestVersion) {
    throw new InputError(
      `version: this is ${format} version ${version}, from a newer Skymarshal; this one reads up to version ${newestVersion}`,
    )
  }
}

/** A field in the books' notation. `tidy` gives its usual spelling, or throws an InputError. */
export function notated(tidy: (text: string) => string): z.ZodType<string, string | number> {
  return z.union([z.string().max(60), z.number()]).transform((value, context) => {
    try {
      return tidy(String(value))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      context.addIssue({ code: 'custom', message: error.message, input: value })
      return z.NEVER
    }
  })
}

export const nameSchema = z.string().trim().min(1).max(200)
export const notesSchema = z.string().max(100_000)
export const idSchema = z.string().min(1).max(100)
