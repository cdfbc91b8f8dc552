import { Size } from '../../../electron/rules/usagi/hand'
import { diceOfMarks } from '../../../electron/rules/usagi/ladder'
import { oddsOfTest, resultOf } from '../../../electron/rules/usagi/test'
import { fighter, fightOf, hand } from '../../support/usagiFight'

/** Someone who throws a d12 for each of these faces, whatever they do. */
function throwing(id, faces, missile = false) {
  const dice = hand(...faces.map(() => 12))
  return fighter(id, id, { weapons: [{ name: '', missile, hand: dice }], dodge: dice })
}

export default {
  'usagi.ladder': ({ marks = 0, ladder = 'slow' }) => ({ dice: diceOfMarks(marks, ladder) }),
  'usagi.test': ({ faces, against }) => ({ result: resultOf(faces, against) }),
  'usagi.odds': ({ dice, against }) =>
    oddsOfTest(Size.array().parse(dice), { dice: Size.array().parse(against), fixed: [] }),
  'usagi.exchange': ({ attack, defence, against, defenderRetreats, attackerRetreats, missile }) => {
    const fight = fightOf([throwing('a', attack, missile), throwing('b', against)])
      .initiative()
      .play({ type: 'attack', target: 'b' })
      .answer(defence, attack.join(' '), against.join(' '))
    const retreats = defenderRetreats ? 'defender' : attackerRetreats ? 'attacker' : 'nobody'
    if (fight.view().stage === 'tie') fight.play({ type: 'tie', retreats })
    return { attackerHit: fight.who('a').hits > 0, defenderHit: fight.who('b').hits > 0 }
  },
}
