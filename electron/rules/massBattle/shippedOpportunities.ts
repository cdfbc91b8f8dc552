import { Opportunities } from './opportunity'

/** MB-11: the list that a campaign starts with. */
export const SHIPPED_OPPORTUNITIES = Opportunities.parse([
  {
    name: { en: 'Shoot the enemy leader', fr: 'Abattre le chef ennemi' },
    task: {
      en: 'The ranks part for a breath, and an officer’s crest is within bowshot.',
      fr: 'Les rangs s’écartent un instant : le cimier d’un officier est à portée de flèche.',
    },
    roll: { skill: 'kyujutsu', tn: 30 },
    glory: 4,
    enemy: -5,
  },
  {
    name: { en: 'Fall on their archers', fr: 'Fondre sur leurs archers' },
    task: {
      en: 'The enemy bowmen have outrun their escort.',
      fr: 'Les archers ennemis ont distancé leur escorte.',
    },
    glory: 2,
    enemy: -5,
  },
  {
    name: { en: 'Silence their shugenja', fr: 'Faire taire leurs shugenja' },
    task: {
      en: 'Only a few guards stand between you and the prayers that rake your army.',
      fr: 'Seuls quelques gardes vous séparent des prières qui ravagent votre armée.',
    },
    glory: 3,
    enemy: -5,
  },
  {
    name: { en: 'Break the line', fr: 'Enfoncer la ligne' },
    task: {
      en: 'One veteran holds a wavering company together. Get past him.',
      fr: 'Un vétéran tient à lui seul une compagnie qui flanche. Passez-lui sur le corps.',
    },
    glory: 3,
    own: 3,
  },
  {
    name: { en: 'Rally the archers', fr: 'Rallier les archers' },
    task: {
      en: 'Their captain is dead, and they are looking over their shoulders.',
      fr: 'Leur capitaine est mort, et ils regardent déjà derrière eux.',
    },
    roll: { skill: 'battle', trait: 'awareness', tn: 20 },
    glory: 1,
    own: 5,
    ownOnFailure: -5,
  },
  {
    name: { en: 'Carry the banner', fr: 'Porter la bannière' },
    task: {
      en: 'The colours are in the mud. Lift them where all can see.',
      fr: 'Les couleurs gisent dans la boue. Dressez-les à la vue de tous.',
    },
    roll: { skill: 'athletics', tn: 20 },
    glory: 2,
    honor: 1,
    own: 3,
  },
  {
    name: { en: 'Save a comrade', fr: 'Sauver un camarade' },
    task: {
      en: 'A friend is on the ground, with spears closing in.',
      fr: 'Un ami est à terre, et les lances se rapprochent.',
    },
    glory: 1,
    honor: 2,
  },
  {
    name: { en: 'Face an oni', fr: 'Affronter un oni' },
    task: {
      en: 'Something huge wades through the ranks, and nobody else steps forward.',
      fr: 'Une chose énorme fend les rangs, et nul autre ne s’avance.',
    },
    glory: 4,
    own: 3,
  },
  {
    name: { en: 'Deliver the order', fr: 'Porter l’ordre' },
    task: {
      en: 'The messenger has fallen, and the far wing is still waiting.',
      fr: 'Le messager est tombé, et l’aile opposée attend toujours.',
    },
    roll: { skill: 'horsemanship', tn: 20 },
    glory: 1,
    own: 3,
    ownOnFailure: -1,
  },
  {
    name: { en: 'Spot the ambush', fr: 'Éventer l’embuscade' },
    task: {
      en: 'Birds rise from a wood that should be empty.',
      fr: 'Des oiseaux s’envolent d’un bois que l’on croyait désert.',
    },
    roll: { skill: 'investigation', tn: 25 },
    glory: 2,
    enemy: -3,
  },
  {
    name: { en: 'Hold the bridge', fr: 'Tenir le pont' },
    task: {
      en: 'Your comrades need time to form up again on the other bank.',
      fr: 'Vos camarades ont besoin de temps pour se reformer sur l’autre rive.',
    },
    glory: 3,
    honor: 1,
    own: 4,
  },
  {
    name: { en: 'Tend a fallen officer', fr: 'Soigner un officier' },
    task: {
      en: 'She will command again if the bleeding stops now.',
      fr: 'Elle reprendra son commandement si le sang cesse de couler.',
    },
    roll: { skill: 'medicine', tn: 20 },
    glory: 1,
    honor: 1,
    own: 2,
  },
  {
    name: { en: 'Wreck a siege engine', fr: 'Saboter une machine de siège' },
    task: {
      en: 'The crew has fled for now. Find the rope that holds it all.',
      fr: 'Les servants ont fui pour l’instant. Trouvez la corde qui tient le tout.',
    },
    roll: { skill: 'engineering', tn: 25 },
    glory: 2,
    enemy: -4,
  },
  {
    name: { en: 'Read their signals', fr: 'Déchiffrer leurs signaux' },
    task: {
      en: 'From this rise you can follow the enemy’s fans and flags.',
      fr: 'De cette butte, on distingue les éventails et les fanions ennemis.',
    },
    roll: { skill: 'lore_heraldry', tn: 25 },
    glory: 1,
    own: 3,
  },
  {
    name: { en: 'Shame the runaways', fr: 'Faire honte aux fuyards' },
    task: {
      en: 'A squad of ashigaru is dropping its spears. Stand in their way.',
      fr: 'Une escouade d’ashigaru jette ses lances. Barrez-lui la route.',
    },
    roll: { skill: 'intimidation', tn: 20 },
    glory: 1,
    own: 2,
    ownOnFailure: -2,
  },
  {
    name: { en: 'Shield the villagers', fr: 'Protéger les villageois' },
    task: {
      en: 'Looters have reached a hamlet that no order covers.',
      fr: 'Des pillards ont gagné un hameau qu’aucun ordre ne protège.',
    },
    glory: 1,
    honor: 3,
    own: 1,
  },
])
