import type { z } from 'zod'
import type { Sampling } from '../app/sample'
import type { addBook } from './books'

type NewBook = z.input<typeof addBook.input>
type Pair = [english: string, french: string]

export interface SampleBook extends Pick<NewBook, 'thoroughness' | 'volumes' | 'modifiers'> {
  title: Pair
  theme: Pair
  notes?: Pair
  /** A name, or someone of the cast. */
  by: string | { role: Parameters<Sampling['idOf']>[0] }
  year: number
  /** A rank, or a rank and an emphasis. */
  teaches: Record<string, number | [number, string]>
  at: 'castle' | 'temple'
}

const WAR: Pair = ['War', 'Guerre']
const COURT: Pair = ['The court', 'La cour']
const PAST: Pair = ['History', 'Histoire']
const SPIRITS: Pair = ['Spirits', 'Esprits']
const ARTS: Pair = ['The arts', 'Arts']
const LAND: Pair = ['The land', 'Le pays']
const LAW: Pair = ['Justice', 'Justice']

function shelf<Key extends string>(books: Record<Key, SampleBook>): Record<Key, SampleBook> {
  return books
}

// prettier-ignore
export const SAMPLE_BOOKS = shelf({
  fords: {
    title: ['A Ford Is Never Where You Left It', 'Avant de passer le gué'], theme: WAR,
    by: 'Akodo Sanemori', year: 1098, thoroughness: 4, volumes: 2, teaches: { battle: 4 }, at: 'castle',
    notes: ['The margins hold a second treatise, by a reader who disagreed.', 'Les marges abritent un second traité, d’un lecteur qui n’était pas d’accord.'],
  },
  banners: {
    title: ['Banners Seen from Far Away', 'Bannières vues de loin'], theme: WAR,
    by: 'Miya Tsuruko', year: 1110, thoroughness: 3, teaches: { lore_heraldry: 4 }, at: 'castle',
  },
  defeats: {
    title: ['Nine Instructive Defeats', 'Neuf défaites instructives'], theme: WAR,
    by: 'Ikoma Denbei', year: 1041, thoroughness: 8, volumes: 9, teaches: { battle: [6, 'Mass Combat'], lore_war: 5 }, at: 'castle',
    notes: ['The author was present at all nine.', 'L’auteur a assisté aux neuf.'],
  },
  annals: {
    title: ['Annals of the Reed Valley', 'Annales de la Vallée des Roseaux'], theme: PAST,
    by: { role: 'lord' }, year: 1119, thoroughness: 3, volumes: 4, teaches: { lore_history: 4 }, at: 'castle',
    notes: ['Its author asks guests which chapter they liked best.', 'Son auteur demande aux invités quel chapitre ils ont préféré.'],
  },
  refusals: {
    title: ['Forty Ways to Decline', 'Quarante façons de refuser'], theme: COURT,
    by: { role: 'lord' }, year: 1112, thoroughness: 2, teaches: { etiquette: 4, courtier: 3 }, at: 'castle',
  },
  verdicts: {
    title: ['Verdicts I Regret', 'Verdicts que je regrette'], theme: LAW,
    by: 'Kitsuki Naoe', year: 1087, thoroughness: 3, teaches: { lore_law: 4 }, at: 'castle',
  },
  footprints: {
    title: ['What the Mud Remembers', 'Ce dont la boue se souvient'], theme: LAW,
    by: 'Kitsuki Naoe', year: 1093, thoroughness: 5, teaches: { investigation: [5, 'Interrogation'], hunting: 2 }, at: 'castle',
  },
  stillness: {
    title: ['On Not Drawing the Sword', 'De l’art de ne pas dégainer'], theme: WAR,
    by: 'Kakita Shizuma', year: 1002, thoroughness: 6, teaches: { iaijutsu: [5, 'Focus'], lore_bushido: 3 }, at: 'castle',
  },
  herons: {
    title: ['Herons, in Seventeen Syllables', 'Hérons en dix-sept syllabes'], theme: ARTS,
    by: 'Doji Kohana', year: 1121, thoroughness: 1, teaches: { artisan_poetry: 3 }, at: 'castle',
  },
  stones: {
    title: ['The Last Stone', 'La Dernière Pierre'], theme: ARTS,
    by: 'Shiba Gorobei', year: 1076, thoroughness: 2, teaches: { games_go: 4 }, at: 'castle',
  },
  steel: {
    title: ['Letters to a Clumsy Apprentice', 'Lettres à un apprenti maladroit'], theme: ARTS,
    by: 'Kaiu Jinpachi', year: 1064, thoroughness: 6, volumes: 3, teaches: { craft_weaponsmithing: 5, craft_armorsmithing: 3 }, at: 'castle',
  },
  dykes: {
    title: ['Dykes, Sluices and Quarrels', 'Digues, écluses et querelles'], theme: LAND,
    by: 'Daidoji Mune', year: 1105, thoroughness: 4, teaches: { engineering: 3, lore_architecture: 3 }, at: 'castle',
  },
  wall: {
    title: ['Do Not Answer the Voices', 'Ne répondez pas aux voix'], theme: SPIRITS,
    by: 'Kuni Mokuren', year: 1059, thoroughness: 4, teaches: { lore_shadowlands: 5 }, at: 'temple',
    notes: ['Kept under a stone, as its author asked.', 'Conservé sous une pierre, à la demande de son auteur.'],
  },
  herbs: {
    title: ['Bitter Herbs for Brave Patients', 'Herbes amères pour malades courageux'], theme: LAND,
    by: 'Asako Fuyu', year: 1101, thoroughness: 2, teaches: { medicine: 3, lore_nature: 2 }, at: 'temple',
  },
  fortunes: {
    title: ['Small Gods of the Roadside', 'Petits dieux du bord des routes'], theme: SPIRITS,
    by: 'Tanzen', year: 988, thoroughness: 5, volumes: 7, teaches: { lore_theology: 5, lore_spirit_realms: 2 }, at: 'temple',
  },
  flames: {
    title: ['Conversations with a Candle', 'Entretiens avec une chandelle'], theme: SPIRITS,
    by: 'Isawa Akane', year: 1033, thoroughness: 7, teaches: { spellcraft: 5, lore_elements: 5 }, at: 'temple',
  },
  crows: {
    title: ['Counting Crows at Dusk', 'Compter les corbeaux le soir'], theme: SPIRITS,
    by: 'Tonbo Rin', year: 1115, thoroughness: 2, teaches: { lore_omens: 3, divination: 2 }, at: 'temple',
  },
  sitting: {
    title: ['Sit Down', 'Asseyez-vous'], theme: SPIRITS,
    by: 'Tanzen', year: 994, thoroughness: 1, teaches: { meditation: 2 }, at: 'temple',
    notes: ['Eleven of its twelve pages are blank.', 'Onze de ses douze pages sont blanches.'],
  },
  tea: {
    title: ['The Cracked Bowl', 'Le Bol fêlé'], theme: ARTS,
    by: 'Asahina Sumire', year: 1108, thoroughness: 2, teaches: { tea_ceremony: 3, calligraphy: 2 }, at: 'temple',
  },
  drowned: {
    title: ['The Book That Is Always Damp', 'Le Livre toujours humide'], theme: SPIRITS,
    by: 'Ukifune', year: 812, thoroughness: 9, teaches: { lore_ghosts: 6 }, at: 'temple',
    modifiers: [{ target: 'skill:lore_ghosts', rolled: 1, kept: 1 }, { target: 'skill:divination', flat: 5 }],
    notes: ['Found in the marsh. It has one page more each spring.', 'Trouvé dans le marais. Il compte une page de plus à chaque printemps.'],
  },
})
