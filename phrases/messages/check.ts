import type { Messages } from '../catalogue'

export default {
  about: [
    'check the file and its ledgers; exit 1 if anything is wrong',
    'vérifie le fichier et ses comptes ; code de sortie 1 en cas d’anomalie',
  ],
  fault: ['Fault: {text}', 'Anomalie : {text}'],
  warning: ['Warning: {text}', 'Avertissement : {text}'],
  sound: ['No fault was found in {path}.', 'Aucune anomalie dans {path}.'],
  failed: ['The check failed: {first}', 'La vérification a échoué : {first}'],
  more: ['And {count} more.', 'Et {count} autre. | Et {count} autres.'],
  damage: ['The file is damaged: {detail}', 'Le fichier est endommagé : {detail}'],
  dangling: [
    'Row {id} of {table} refers to a row of {parent} that does not exist.',
    'La ligne {id} de {table} renvoie à une ligne de {parent} qui n’existe pas.',
  ],
  badJson: [
    'In row {id} of {table}, the value of {column} cannot be read.',
    'À la ligne {id} de {table}, la valeur de {column} est illisible.',
  ],
  unreadable: ['Cannot read {subject}. {reason}', 'Impossible de lire {subject}. {reason}'],
  step: ['step {id} of the undo history', 'l’étape {id} de l’historique'],
} satisfies Messages
