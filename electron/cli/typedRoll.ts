import type { Command } from 'commander'
import { parsePool } from '../rules/dice/pool'
import { writtenRoll, type Roll } from '../rules/dice/roll'
import { DEFAULT_HOUSE_RULES } from '../rules/houseRules'
import type { Terminal } from './terminal'
import { wholeNumber } from './usage'

export interface RollOptions {
  emphasis?: boolean
  unskilled?: boolean
  json?: boolean
}

export const readTn = wholeNumber('--tn', -100_000, 100_000)

/** What `roll` and `odds` share. */
export function takingPool(command: Command, terminal: Terminal): Command {
  return command
    .argument('<POOL>')
    .option('--emphasis', terminal.t('cli.option.emphasis'))
    .option('--unskilled', terminal.t('cli.option.unskilled'))
    .option('--json', terminal.t('cli.option.json'))
}

export function typedRoll(text: string, { emphasis, unskilled }: RollOptions): Roll {
  const explodeFrom = unskilled ? null : 10
  return writtenRoll(parsePool(text), { emphasis, explodeFrom }, DEFAULT_HOUSE_RULES)
}
