import type { z } from 'zod'
import { CAST, type Sampling } from '../../app/sample'
import type { NewCharacter } from '../create'

export function notablesOf({ text }: Sampling): z.input<typeof NewCharacter>[] {
  return [
    {
      name: CAST.lord,
      family: 'crane_doji',
      school: 'crane_doji_courtier_school',
      traits: { awareness: 5, reflexes: 3, intelligence: 4, agility: 3, willpower: 3, perception: 3, void: 4 },
      skills: { courtier: 6, etiquette: 7, sincerity: 5, teaching: 5, calligraphy: 5, lore_history: 5, lore_law: 4, artisan_poetry: 5, battle: 2 },
      standing: { honor: 7.8, glory: 5.2, status: 6 },
      weapons: ['wakizashi'],
      notes: text('Lord of the Reed Valley. Would rather be remembered for his library.', 'Seigneur de la Vallée des Roseaux. Préférerait qu’on se souvienne de sa bibliothèque.'),
    },
    {
      name: CAST.rival,
      family: 'dragon_mirumoto',
      school: 'dragon_mirumoto_bushi_school',
      traits: { reflexes: 4, awareness: 3, agility: 4, intelligence: 3, willpower: 3, strength: 3, void: 3 },
      skills: { iaijutsu: 4, kenjutsu: 5, defense: 3, meditation: 3 },
      standing: { honor: 5.5, glory: 3.4 },
      weapons: ['katana', 'wakizashi'],
      armor: 'light_armor',
      entries: [{ kind: 'technique', name: text('The second blade', 'La seconde lame'), modifiers: [{ target: 'armorTn', flat: 1, per: 'school:dragon_mirumoto_bushi_school' }] }],
      notes: text('Lost to Renjiro by a hair, and has kept the hair.', 'A perdu contre Renjiro d’un cheveu, et a gardé le cheveu.'),
    },
    {
      name: CAST.enemyGeneral,
      family: 'lion_matsu',
      school: 'lion_matsu_berserker_school',
      traits: { reflexes: 3, awareness: 3, stamina: 4, willpower: 4, agility: 4, intelligence: 3, perception: 4, void: 3 },
      skills: { battle: 5, lore_heraldry: 3, kenjutsu: 5, defense: 3, iaijutsu: 3, horsemanship: 3, intimidation: 4, war_fan: 2 },
      emphases: { battle: ['Mass Combat'] },
      standing: { honor: 7.1, glory: 6.3, status: 5 },
      weapons: ['katana', 'war_fan'],
      armor: 'heavy_armor',
      notes: text('Wants the valley’s fords before the snow. Proud of her old pupil, and will not say so.', 'Veut les gués de la vallée avant la neige. Fière de son ancienne élève, ce qu’elle ne dira pas.'),
    },
    {
      name: CAST.envoy,
      family: 'imperial_otomo',
      school: 'imperial_otomo_courtier_school',
      traits: { awareness: 4, reflexes: 3, intelligence: 4, willpower: 3, perception: 3, void: 3 },
      skills: { courtier: 5, etiquette: 5, sincerity: 4, intimidation: 3, investigation: 3, lore_law: 4, lore_heraldry: 3 },
      standing: { honor: 4.2, glory: 3, status: 5.5 },
      weapons: ['wakizashi'],
      notes: text('Sent to make peace, and in no hurry.', 'Envoyé pour faire la paix, et nullement pressé.'),
    },
    {
      name: CAST.smith,
      family: 'crab_kaiu',
      traits: { intelligence: 4, agility: 4, strength: 3, stamina: 3, willpower: 3, perception: 3, void: 3 },
      skills: { craft_weaponsmithing: 6, craft_armorsmithing: 4, engineering: 3, commerce: 2, heavy_weapons: 2 },
      standing: { honor: 5, glory: 2.6, status: 2 },
      zeni: 600,
      weapons: ['dai_tsuchi'],
      notes: text('Names each blade after someone who annoyed her.', 'Donne à chaque lame le nom de quelqu’un qui l’a agacée.'),
    },
  ]
}
