import { importSamurai, makeSamurai, startCampaign } from './party'
import { debate, duel } from './quarrel'
import { awardAndSpend, printRecap, undoMistake } from './reckoning'
import { massBattle, raiseArmies, unitWarfare } from './war'
import { craft, stockLibrary, study } from './winter'

/** In order: each chapter builds on those before it. */
export const CHAPTERS = Object.entries({
  'start a campaign and its first session': startCampaign,
  'make three samurai': makeSamurai,
  'import two': importSamurai,
  'stock a library from a spreadsheet': stockLibrary,
  'spend the winter in study': study,
  'forge a blade': craft,
  'win a debate at court': debate,
  'fight a duel that turns into a skirmish': duel,
  'raise two armies': raiseArmies,
  'fight a mass battle': massBattle,
  'fight unit by unit': unitWarfare,
  'award XP and spend it': awardAndSpend,
  'make a mistake and undo it': undoMistake,
  'print the recap': printRecap,
})
