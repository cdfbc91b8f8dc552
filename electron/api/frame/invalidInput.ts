import type { z } from 'zod'
import { backendCatalogue } from '../../../phrases/backendMessages'
import { phrase, type Phrase, type Value } from '../../rules/phrase'

/** A field goes by its name in `messages/field/` when it has one there, or else by its path. */
function fieldOf(path: PropertyKey[]): Value {
  const key = `field.${path.findLast((part) => typeof part === 'string') ?? 'input'}`
  return key in backendCatalogue('en') ? phrase(key) : path.map(String).join('.')
}

function tooSmall(field: Value, { origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Phrase {
  const least = Number(minimum)
  if (origin === 'string' || origin === 'array') {
    return least === 1 ? phrase('input.empty', { field }) : phrase('input.tooFew', { field, least })
  }
  return inclusive
    ? phrase('input.tooSmall', { field, least })
    : phrase('input.notAbove', { field, least })
}

function tooBig(field: Value, { origin, maximum }: z.core.$ZodIssueTooBig): Phrase {
  const values = { field, most: Number(maximum) }
  if (origin === 'string') return phrase('input.tooLong', values)
  return origin === 'array' ? phrase('input.tooMany', values) : phrase('input.tooBig', values)
}

const EXPECTED = ['int', 'number', 'string', 'boolean', 'array', 'object']

export function reasonOfIssue(issue: z.core.$ZodIssue): Phrase {
  const field = fieldOf(issue.path)
  switch (issue.code) {
    case 'too_small':
      return tooSmall(field, issue)
    case 'too_big':
      return tooBig(field, issue)
    case 'invalid_type':
      if (!EXPECTED.includes(issue.expected)) break
      return phrase(`input.expected.${issue.expected}`, { field })
    case 'invalid_value':
      return phrase('input.notOneOf', { field, allowed: issue.values.slice(0, 30).map(String) })
    case 'not_multiple_of':
      return phrase('input.notMultiple', { field, step: issue.divisor })
    case 'unrecognized_keys':
      return phrase('input.unknownField', { names: issue.keys.slice(0, 5) })
  }
  return phrase('input.invalid', { field })
}
