import type { z } from 'zod'
import { CAST, type Sampling } from '../../app/sample'
import type { NewCharacter } from '../create'

/** The five as they stood a year before the sample's today. */
export function partyOf({ text }: Sampling): z.input<typeof NewCharacter>[] {
  return [
    {
      name: CAST.duellist,
      family: 'crane_kakita',
      school: 'crane_kakita_bushi_school',
      traits: { agility: 3, intelligence: 3, awareness: 3, stamina: 3, void: 3 },
      skills: { iaijutsu: 3, kenjutsu: 2, defense: 1, artisan_poetry: 1 },
      weapons: ['katana', 'wakizashi'],
      armor: 'light_armor',
      entries: [
        {
          kind: 'advantage',
          name: text('Steady breath', 'Souffle égal'),
          price: 4,
          modifiers: [{ target: 'skill:iaijutsu', flat: 2 }],
        },
        {
          kind: 'kata',
          name: text('Reed in the wind', 'Roseau dans le vent'),
          price: 3,
          modifiers: [{ target: 'armorTn', flat: 1, per: 'ring:air', switched: 'off' }],
        },
        {
          kind: 'disadvantage',
          name: text('Cannot refuse a challenge', 'Ne refuse aucun défi'),
          price: 3,
        },
      ],
      notes: text(
        'Writes a death poem before each duel, and is embarrassed by the size of the collection. Owes Mirumoto Genzo a second meeting.',
        'Compose un poème d’adieu avant chaque duel, et rougit de l’épaisseur du recueil. Doit une revanche à Mirumoto Genzo.',
      ),
    },
    {
      name: CAST.tactician,
      family: 'lion_akodo',
      school: 'lion_akodo_bushi_school',
      traits: { intelligence: 3, strength: 3, reflexes: 3 },
      skills: {
        battle: 2,
        kenjutsu: 2,
        lore_heraldry: 2,
        combat: 2,
        war_fan: 1,
        games_go: 2,
        horsemanship: 1,
      },
      weapons: ['katana', 'war_fan'],
      armor: 'light_armor',
      entries: [
        {
          kind: 'technique',
          name: text('The measured cut', 'La coupe mesurée'),
          school: 'lion_akodo_bushi_school',
          schoolRank: 1,
          modifiers: [{ target: 'attack', rolled: 1 }],
        },
        {
          kind: 'advantage',
          name: text('Eye for ground', 'Sens du terrain'),
          price: 4,
          modifiers: [{ target: 'skill:battle', flat: 3 }],
        },
      ],
      notes: text(
        'Lays out every battle in go stones the night before. Studied under Matsu Okiko, whom she must now defeat.',
        'Dispose chaque bataille en pierres de go, la veille au soir. Fut l’élève de Matsu Okiko, qu’il lui faut maintenant vaincre.',
      ),
    },
    {
      name: CAST.guardian,
      family: 'crab_hida',
      school: 'crab_hida_bushi_school',
      traits: { willpower: 3, agility: 3, strength: 4 },
      skills: {
        heavy_weapons: 3,
        combat: 2,
        defense: 2,
        jiujutsu: 2,
        lore_shadowlands: 2,
        battle: 1,
      },
      weapons: ['tetsubo', 'wakizashi'],
      armor: 'heavy_armor',
      wounds: 19,
      entries: [
        {
          kind: 'technique',
          name: text('Shoulder to the wall', 'L’épaule au mur'),
          school: 'crab_hida_bushi_school',
          schoolRank: 1,
          modifiers: [{ target: 'damage:heavy_weapons', rolled: 1 }],
        },
        {
          kind: 'advantage',
          name: text('Has had worse', 'En a vu d’autres'),
          price: 3,
          modifiers: [{ target: 'woundPenalty', flat: -3 }],
        },
        {
          kind: 'disadvantage',
          name: text('Says what he thinks', 'Dit ce qu’il pense'),
          price: 3,
          modifiers: [{ target: 'skill:etiquette', rolled: -1 }],
        },
      ],
      notes: text(
        'Six winters on the Wall. Keeps a cricket in a bamboo cage, and will fight anyone who mentions it.',
        'Six hivers sur le Mur. Garde un grillon dans une cage de bambou, et se battra avec quiconque en parle.',
      ),
    },
    {
      name: CAST.shugenja,
      family: 'phoenix_isawa',
      school: 'phoenix_isawa_shugenja_school',
      traits: { agility: 3, void: 3, perception: 3 },
      skills: { spellcraft: 2, lore_theology: 2, medicine: 2, lore_elements: 2, divination: 1 },
      affinity: 'fire',
      weapons: ['wakizashi'],
      entries: [
        {
          kind: 'technique',
          name: text('Friend of the kami', 'Amie des kami'),
          school: 'phoenix_isawa_shugenja_school',
          schoolRank: 1,
          modifiers: [{ target: 'casting', flat: 2 }],
        },
        {
          kind: 'advantage',
          name: text('Raised in a library', 'Élevée parmi les livres'),
          price: 4,
          modifiers: [{ target: 'group:lore', rolled: 1 }],
        },
        {
          kind: 'spell',
          name: text('Firefly lantern', 'Lanterne de lucioles'),
          element: 'fire',
          mastery: 1,
        },
        {
          kind: 'spell',
          name: text('Ember rain', 'Pluie de braises'),
          element: 'fire',
          mastery: 2,
        },
        {
          kind: 'spell',
          name: text('The spring that mends', 'La source qui répare'),
          element: 'water',
          mastery: 1,
        },
        {
          kind: 'spell',
          name: text('Whisper in the reeds', 'Murmure des roseaux'),
          element: 'air',
          mastery: 1,
        },
      ],
      notes: text(
        'Apologises to the kami before asking them anything. Has never returned a book on time.',
        'S’excuse auprès des kami avant toute demande. N’a jamais rendu un livre à temps.',
      ),
    },
    {
      name: CAST.courtier,
      family: 'scorpion_bayushi',
      school: 'scorpion_bayushi_courtier_school',
      traits: { intelligence: 3, willpower: 3, reflexes: 3 },
      skills: { courtier: 3, etiquette: 2, sincerity: 3, investigation: 2, knives: 1, lore_law: 1 },
      weapons: ['tanto'],
      entries: [
        {
          kind: 'technique',
          name: text('A word behind the fan', 'Un mot derrière l’éventail'),
          school: 'scorpion_bayushi_courtier_school',
          schoolRank: 1,
          modifiers: [{ target: 'skill:courtier', freeRaises: 1, switched: 'off' }],
        },
        {
          kind: 'advantage',
          name: text('Voice of silk', 'Voix de soie'),
          price: 3,
          modifiers: [{ target: 'skill:sincerity', rolled: 1 }],
        },
        {
          kind: 'disadvantage',
          name: text('A debt in the capital', 'Une dette à la capitale'),
          price: 4,
        },
      ],
      notes: text(
        'Tells the truth whenever it will do the most harm. Knows why the envoy really came.',
        'Dit la vérité chaque fois qu’elle fera le plus de mal. Sait pourquoi l’émissaire est vraiment venu.',
      ),
    },
  ]
}
