import { chanceToReach, meanOf } from '../../rules/dice/odds'
import { formatPool } from '../../rules/dice/pool'
import type { Declaration } from '../terminal'
import { readTn, takingPool, typedRoll, type RollOptions } from '../typedRoll'

const odds: Declaration = (program, terminal) => {
  takingPool(program.command('odds'), terminal)
    .description(terminal.t('cli.odds.about'))
    .requiredOption('--tn <N>', terminal.t('cli.option.tn'), readTn)
    .action((text: string, { tn, ...options }: RollOptions & { tn: number }) => {
      const thrown = typedRoll(text, options)
      const { pool } = thrown
      const [chance, mean] = [chanceToReach(thrown, tn), meanOf(thrown)]
      if (options.json) return terminal.printJson({ pool: formatPool(pool), tn, chance, mean })
      const values = { pool: { pool }, tn, percent: 100 * chance, mean }
      terminal.print(terminal.t('cli.odds.result', values))
    })
}

export default odds
