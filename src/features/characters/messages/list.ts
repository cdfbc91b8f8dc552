import type { Messages } from '@phrases/catalogue'

export default {
  title: ['Characters', 'Personnages'],
  newSamurai: ['New samurai', 'Nouveau samouraï'],
  newNpc: ['New NPC', 'Nouveau PNJ'],
  npc: ['NPC', 'PNJ'],
  none: ['None', '—'],
  newRank: ['new rank', 'nouveau rang'],
  backToList: ['Back to the characters', 'Retour aux personnages'],
  kind: {
    pc: ['player character', 'personnage joueur'],
    npc: ['non-player character', 'personnage non joueur'],
    template: ['template', 'modèle'],
  },
  actionsFor: ['Actions for {name}', 'Actions pour {name}'],
  editNamed: ['Edit {name}', 'Modifier {name}'],
  removeNamed: ['Remove {name}', 'Retirer {name}'],
  deleted: ['Deleted: {name}.', 'Suppression : {name}.'],
  deletedWith: [
    'Deleted: {name}, with ledgers and study. The gear stays in the armoury.',
    'Suppression : {name}, avec ses comptes et ses études. L’équipement reste à l’armurerie.',
  ],
  list: {
    party: ['The party', 'Le groupe'],
    search: ['Search by name', 'Chercher par nom'],
    tab: {
      all: ['All', 'Tous'],
      pc: ['Players', 'PJ'],
      npc: ['NPCs', 'PNJ'],
      template: ['Templates', 'Modèles'],
      entries: ['Reusable entries', 'Capacités en réserve'],
    },
    noParty: ['No samurai yet', 'Pas encore de samouraï'],
    noPartyHint: [
      'Make one step by step, with the XP counted for you, or type in a sheet that you already play.',
      'Créez-en un pas à pas, les PX se comptent tout seuls, ou recopiez une fiche déjà en jeu.',
    ],
    makeOne: ['Make a samurai', 'Créer un samouraï'],
    typeOne: ['Type in a paper sheet', 'Recopier une fiche'],
    noMatch: ['No one is named “{search}”', 'Personne ne s’appelle « {search} »'],
    noNpc: ['No NPC yet', 'Pas encore de PNJ'],
    noNpcHint: [
      'Templates give you a courtier, a guard or six bandits in one go.',
      'Les modèles vous donnent d’un coup un courtisan, un garde ou six bandits.',
    ],
    templatesHint: [
      'Open a template to change it. The NPCs already made from it stay as they are.',
      'Ouvrez un modèle pour le modifier. Les PNJ déjà créés restent tels quels.',
    ],
  },
  copy: {
    fromTemplate: ['Start from a template', 'Partir d’un modèle'],
    template: ['Template', 'Modèle'],
    title: ['NPCs from {name}', 'PNJ d’après {name}'],
    count: ['How many', 'Combien'],
    submit: ['Make {count} NPC | Make {count} NPCs', 'Créer {count} PNJ | Créer {count} PNJ'],
    done: ['{count} NPC made. | {count} NPCs made.', '{count} PNJ créé. | {count} PNJ créés.'],
    blank: ['Or type every value yourself', 'Ou saisir toutes les valeurs'],
    action: ['Duplicate as NPCs…', 'Dupliquer en PNJ…'],
    use: ['Make NPCs', 'Créer des PNJ'],
    asTemplate: ['Keep as a template', 'Garder comme modèle'],
    templateKept: [
      '{name} is now among the templates.',
      '{name} figure maintenant parmi les modèles.',
    ],
  },
  award: {
    party: ['Award the party', 'Récompenser le groupe'],
    one: ['Award {name}', 'Récompenser {name}'],
    submit: ['Award', 'Récompenser'],
    who: ['Who shares it', 'Bénéficiaires'],
    hint: [
      'Each gets the whole amount. Standing is in ranks: 0.3 is three points, and a minus sign takes away.',
      'Chacun reçoit le montant entier. Le renom se compte en rangs : 0,3 vaut trois points, et un signe moins en retire.',
    ],
    done: ['Awarded: {names}.', 'Récompense notée : {names}.'],
  },
} satisfies Messages
