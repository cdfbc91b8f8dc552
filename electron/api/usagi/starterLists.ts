import type { Trait, Use } from '../../rules/usagi/character'
import type { EntryKind } from './entries'

type Words = [english: string, french: string]

interface Starter {
  kind: EntryKind
  name: Words
  description?: Words
  trait?: Trait
  use?: Use
  /** By English name. Each comes earlier in the list. */
  grants?: string[]
}

const skill = (name: Words, trait: Trait, use?: Use): Starter => ({
  kind: 'skill',
  name,
  trait,
  use,
})
const gift = (name: Words, description: Words, trait?: Trait): Starter => ({
  kind: 'gift',
  name,
  description,
  trait,
})
const species = (name: Words, ...grants: string[]): Starter => ({ kind: 'species', name, grants })
const career = (name: Words, ...grants: string[]): Starter => ({ kind: 'career', name, grants })

export const STARTER_LISTS: Starter[] = [
  skill(['Sword', 'Sabre'], 'body', 'melee'),
  skill(['Spear', 'Lance'], 'body', 'melee'),
  skill(['Staff', 'Bō'], 'body', 'melee'),
  skill(['Brawling', 'Bagarre'], 'body', 'melee'),
  skill(['Bow', 'Arc'], 'body', 'missile'),
  skill(['Dodge', 'Esquive'], 'speed', 'dodge'),
  skill(['Climbing', 'Escalade'], 'body'),
  skill(['Stealth', 'Discrétion'], 'speed'),
  skill(['Sleight of hand', 'Escamotage'], 'speed'),
  skill(['Observation', 'Observation'], 'mind'),
  skill(['Tracking', 'Pistage'], 'mind'),
  skill(['Healing', 'Soins'], 'mind'),
  skill(['Letters', 'Lettres'], 'mind'),
  skill(['Etiquette', 'Étiquette'], 'mind'),
  skill(['Haggling', 'Marchandage'], 'will'),
  skill(['Persuasion', 'Persuasion'], 'will'),

  gift(
    ['Broad back', 'Dos large'],
    ['Carries a friend as easily as a pack.', 'Porte un ami comme un simple ballot.'],
    'body',
  ),
  gift(
    ['Second wind', 'Second souffle'],
    ['Marches on when the others drop.', 'Marche encore quand les autres s’écroulent.'],
    'body',
  ),
  gift(
    ['Light step', 'Pas léger'],
    [
      'Keeps upright on ice, mud or roof tiles.',
      'Tient debout sur la glace, la boue ou les tuiles.',
    ],
    'speed',
  ),
  gift(
    ['Quick hands', 'Mains vives'],
    ['Catches the cup before it lands.', 'Rattrape la tasse avant qu’elle touche le sol.'],
    'speed',
  ),
  gift(
    ['Long memory', 'Longue mémoire'],
    ['Forgets no face, crest or debt.', 'N’oublie ni visage, ni blason, ni dette.'],
    'mind',
  ),
  gift(
    ['Reads the room', 'Fin observateur'],
    ['Knows who will draw first.', 'Sait qui dégainera en premier.'],
    'mind',
  ),
  gift(
    ['Steady heart', 'Cœur ferme'],
    ['Is not frightened by ghosts or lords.', 'Ne craint ni fantôme ni seigneur.'],
    'will',
  ),
  gift(
    ['Hard stare', 'Regard dur'],
    ['Makes a bully think again.', 'Fait réfléchir les brutes.'],
    'will',
  ),
  gift(
    ['Old hand', 'Vieux routier'],
    ['Has seen this trouble before.', 'A déjà connu ce genre d’ennuis.'],
    'career',
  ),
  gift(
    ['Good name', 'Bon renom'],
    ['Finds a colleague in every town.', 'Trouve un confrère dans chaque ville.'],
    'career',
  ),
  gift(
    ['Great leap', 'Grand bond'],
    [
      'Clears a stream or a fence from a standstill.',
      'Franchit sans élan un ruisseau ou une clôture.',
    ],
  ),
  gift(
    ['Night eyes', 'Yeux de nuit'],
    ['Needs no lantern under the stars.', 'Se passe de lanterne sous les étoiles.'],
  ),
  gift(
    ['Keen nose', 'Flair'],
    ['Can tell who passed, and what they ate.', 'Devine qui est passé, et ce qu’il a mangé.'],
  ),
  gift(
    ['Thick hide', 'Cuir épais'],
    ['Shrugs off thorns, cold and stones.', 'Se moque des épines, du froid et des cailloux.'],
  ),
  gift(
    ['Born swimmer', 'Nageur né'],
    ['Is at home in any current.', 'Est chez lui dans tous les courants.'],
  ),
  gift(
    ['Watchful sleep', 'Sommeil léger'],
    ['Wakes with a hand on the hilt.', 'S’éveille la main sur la poignée.'],
  ),
  gift(
    ['Open doors', 'Portes ouvertes'],
    ['Is given rice and a roof for the asking.', 'Obtient le riz et le gîte sur simple demande.'],
  ),
  gift(
    ['Back ways', 'Chemins de traverse'],
    ['Knows a way round every checkpoint.', 'Sait contourner chaque poste de garde.'],
  ),

  species(['Rabbit', 'Lapin'], 'Great leap'),
  species(['Cat', 'Chat'], 'Night eyes'),
  species(['Dog', 'Chien'], 'Keen nose'),
  species(['Fox', 'Renard'], 'Keen nose', 'Night eyes'),
  species(['Rhinoceros', 'Rhinocéros'], 'Thick hide'),
  species(['Boar', 'Sanglier'], 'Thick hide', 'Keen nose'),
  species(['Otter', 'Loutre'], 'Born swimmer'),

  career(
    ['Bodyguard', 'Garde du corps'],
    'Sword',
    'Dodge',
    'Observation',
    'Etiquette',
    'Watchful sleep',
  ),
  career(['Foot soldier', 'Fantassin'], 'Spear', 'Bow', 'Brawling', 'Climbing', 'Watchful sleep'),
  career(['Monk', 'Moine'], 'Staff', 'Healing', 'Letters', 'Persuasion', 'Open doors'),
  career(['Hunter', 'Chasseur'], 'Bow', 'Tracking', 'Stealth', 'Observation', 'Back ways'),
  career(['Pedlar', 'Colporteur'], 'Haggling', 'Persuasion', 'Staff', 'Observation', 'Open doors'),
  career(['Thief', 'Voleur'], 'Stealth', 'Sleight of hand', 'Climbing', 'Dodge', 'Back ways'),
]
