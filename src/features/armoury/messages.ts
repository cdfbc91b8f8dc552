import type { Messages } from '@phrases/catalogue'

export default {
 "title": [
  "Armoury",
  "Armurerie"
 ],
 "gear": [
  "Gear",
  "Équipement"
 ],
 "items": [
  "Items",
  "Objets"
 ],
 "item": [
  "Item",
  "Objet"
 ],
 "catalogue": [
  "Catalogue",
  "Catalogue"
 ],
 "purses": [
  "Purses",
  "Bourses"
 ],
 "purse": [
  "Purse",
  "Bourse"
 ],
 "command": {
  "buy": [
   "Buy from the catalogue",
   "Acheter dans le catalogue"
  ],
  "craft": [
   "Craft an item",
   "Créer un objet à l’atelier"
  ],
  "purses": [
   "Purses and stipend",
   "Bourses et solde"
  ]
 },
 "owner": [
  "Owner",
  "Propriétaire"
 ],
 "quality": [
  "Quality",
  "Qualité"
 ],
 "worth": [
  "Worth",
  "Valeur"
 ],
 "price": [
  "Price",
  "Prix"
 ],
 "basePrice": [
  "Normal price",
  "Prix normal"
 ],
 "priceless": [
  "No price",
  "Sans prix"
 ],
 "priceByQuality": [
  "Price by quality",
  "Prix selon la qualité"
 ],
 "kind": [
  "Kind",
  "Type"
 ],
 "skill": [
  "Skill",
  "Compétence"
 ],
 "search": [
  "Find an item",
  "Chercher un objet"
 ],
 "whose": {
  "party": [
   "Party and stash",
   "Groupe et réserve"
  ],
  "stash": [
   "Stash",
   "Réserve"
  ],
  "npcs": [
   "NPCs",
   "PNJ"
  ]
 },
 "noItems": [
  "No item here",
  "Aucun objet ici"
 ],
 "noItemsHint": [
  "Buy or add one, or make one at the crafting bench.",
  "Achetez-en un, ajoutez-le ou créez-le à l’atelier."
 ],
 "newEntry": [
  "New entry",
  "Nouvel article"
 ],
 "noEntryHint": [
  "Add your own with “New entry”.",
  "Ajoutez le vôtre avec « Nouvel article »."
 ],
 "pickEntry": [
  "Pick, or type a new name",
  "Choisir, ou saisir un nom"
 ],
 "armorSummary": [
  "Armor TN +{tn} · Reduction {reduction}",
  "ND d’Armure +{tn} · Réduction {reduction}"
 ],
 "points": [
  "{points} PP",
  "{points} PP"
 ],
 "typedPoints": [
  "PP as you choose",
  "PP au choix"
 ],
 "qualityPoints": [
  "Quality points (PP)",
  "Points de qualité (PP)"
 ],
 "times": [
  "×{factor}",
  "×{factor}"
 ],
 "pointsLeft": [
  "The crafting roll leaves {count} PP to spend on properties.",
  "Le jet de création laisse {count} PP à dépenser en propriétés."
 ],
 "properties": [
  "Properties",
  "Propriétés"
 ],
 "addProperty": [
  "Add a property",
  "Ajouter une propriété"
 ],
 "example": {
  "special": [
   "Waterproof, secret compartment, jade…",
   "Étanche, compartiment secret, jade…"
  ],
  "flaw": [
   "Brittle, unbalanced, ugly…",
   "Cassant, déséquilibré, laid…"
  ]
 },
 "editNamed": [
  "Edit: {name}",
  "Modifier : {name}"
 ],
 "removeNamed": [
  "Remove: {name}",
  "Retirer : {name}"
 ],
 "deleteNamed": [
  "Delete: {name}",
  "Supprimer : {name}"
 ],
 "details": [
  "Name, values and history",
  "Nom, valeurs et histoire"
 ],
 "maker": [
  "Maker",
  "Créateur"
 ],
 "dated": [
  "The day it was made is known",
  "Sa date de création est connue"
 ],
 "madeOn": [
  "Made on",
  "Date de création"
 ],
 "madeBy": [
  "Made by {maker}",
  "Création : {maker}"
 ],
 "madeByOn": [
  "Made by {maker}, {day}",
  "Création : {maker}, {day}"
 ],
 "weaponSize": [
  "Size",
  "Taille"
 ],
 "size": {
  "small": [
   "Small",
   "Petite"
  ],
  "medium": [
   "Medium",
   "Moyenne"
  ],
  "large": [
   "Large",
   "Grande"
  ]
 },
 "flag": {
  "melee": [
   "Melee",
   "Corps à corps"
  ],
  "ranged": [
   "Ranged",
   "À distance"
  ],
  "edged": [
   "Edged and one-handed",
   "Tranchante, à une main"
  ]
 },
 "armorWeight": [
  "Counts as",
  "Compte comme"
 ],
 "weight": {
  "ashigaru": [
   "Ashigaru armour: no penalty",
   "Armure d’ashigaru : sans malus"
  ],
  "light": [
   "Light armour",
   "Armure légère"
  ],
  "heavy": [
   "Heavy armour",
   "Armure lourde"
  ],
  "riding": [
   "Riding armour",
   "Armure de cavalerie"
  ]
 },
 "acquire": [
  "Buy or add",
  "Acheter ou ajouter"
 ],
 "buy": [
  "Buy",
  "Acheter"
 ],
 "for": [
  "For",
  "Pour"
 ],
 "paidBy": [
  "Paid by",
  "Payé par"
 ],
 "payer": {
  "owner": [
   "Its owner",
   "Son propriétaire"
  ],
  "party": [
   "The party",
   "Le groupe"
  ],
  "nobody": [
   "Nobody: it is free",
   "Personne : c’est gratuit"
  ]
 },
 "holds": [
  "{name} has {amount}.",
  "{name} possède {amount}."
 ],
 "equipAtOnce": [
  "Equip at once",
  "Équiper aussitôt"
 ],
 "give": [
  "Give",
  "Donner"
 ],
 "sell": [
  "Sell",
  "Vendre"
 ],
 "giveNamed": [
  "Give: {name}",
  "Donner : {name}"
 ],
 "sellNamed": [
  "Sell: {name}",
  "Vendre : {name}"
 ],
 "to": [
  "To",
  "À"
 ],
 "merchant": [
  "A merchant",
  "Un marchand"
 ],
 "given": [
  "Given: {name}",
  "Don : {name}"
 ],
 "sold": [
  "Sold for {price}: {name}",
  "Vente pour {price} : {name}"
 ],
 "place": [
  "Where",
  "Emplacement"
 ],
 "placeOf": [
  "Where: {name}",
  "Emplacement : {name}"
 ],
 "inHand": [
  "In hand",
  "En main"
 ],
 "draw": [
  "Take in hand: {name}",
  "Prendre en main : {name}"
 ],
 "weapons": [
  "Weapons at hand",
  "Armes à portée de main"
 ],
 "standard": [
  "Skirmish",
  "Escarmouche"
 ],
 "protection": [
  "Protection",
  "Protection"
 ],
 "rollWith": {
  "attack": [
   "Attack: {name}",
   "Attaque : {name}"
  ],
  "damage": [
   "Damage: {name}",
   "Dommages : {name}"
  ]
 },
 "effort": {
  "title": [
   "Skirmish with efforts",
   "Escarmouche avec efforts"
  ],
  "initiative": [
   "Init.",
   "Init."
  ],
  "hit": [
   "Hit",
   "Toucher"
  ],
  "reach": [
   "Reach",
   "Allonge"
  ]
 },
 "money": {
  "receive": [
   "Receive",
   "Recevoir"
  ],
  "spend": [
   "Spend",
   "Dépenser"
  ],
  "give": [
   "Give money",
   "Donner de l’argent"
  ],
  "stipend": [
   "Pay a stipend",
   "Verser une solde"
  ]
 },
 "moneyHint": [
  "Such as 3 koku 2 bu, 3k 2b or 1.5 koku",
  "Par exemple 3 koku 2 bu, 3k 2b ou 1,5 koku"
 ],
 "stipendHint": [
  "Each active player character receives this amount.",
  "Chaque personnage joueur actif reçoit cette somme."
 ],
 "ledger": [
  "Purse ledger",
  "Compte de la bourse"
 ],
 "ledgerHint": [
  "Purchases, sales, gifts and stipends are written here.",
  "Achats, ventes, dons et soldes s’inscrivent ici."
 ],
 "total": [
  "In all",
  "Total"
 ],
 "anyPurse": [
  "Purse shown",
  "Bourse affichée"
 ],
 "bench": {
  "title": [
   "Crafting bench",
   "Atelier"
  ],
  "crafter": [
   "Crafter",
   "Artisan"
  ],
  "trait": [
   "Trait",
   "Trait"
  ],
  "usualTrait": [
   "Usual",
   "Habituel"
  ],
  "emphasis": [
   "Emphasis",
   "Spécialisation"
  ],
  "noEmphasis": [
   "None",
   "Aucune"
  ],
  "voidPoint": [
   "Spend a Void point",
   "Dépenser un point de Vide"
  ],
  "prospects": [
   "How many raises?",
   "Combien d’augmentations ?"
  ],
  "raises": [
   "Raises",
   "Augm."
  ],
  "called": [
   "Raises called",
   "Augmentations"
  ],
  "chance": [
   "Chance",
   "Chances"
  ],
  "expected": [
   "Expected worth",
   "Valeur espérée"
  ],
  "best": [
   "Best expected worth",
   "Meilleure valeur espérée"
  ],
  "barred": [
   "More than this crafter may call",
   "Au-delà de ce que l’artisan peut annoncer"
  ],
  "free": [
   "with {count} free raise | with {count} free raises",
   "avec {count} augmentation gratuite | avec {count} augmentations gratuites"
  ],
  "typed": [
   "Real dice",
   "Vrais dés"
  ],
  "typedHint": [
   "The total, or each die",
   "Le total, ou chaque dé"
  ],
  "roll": [
   "Roll and make",
   "Lancer et créer"
  ],
  "make": [
   "Make",
   "Créer"
  ],
  "against": [
   "against TN {tn}",
   "contre un ND de {tn}"
  ],
  "again": [
   "Make another",
   "Créer un autre objet"
  ],
  "empty": [
   "The bench is free",
   "L’atelier est libre"
  ],
  "emptyHint": [
   "Pick an item and a crafter to see the odds for each number of raises.",
   "Choisissez un objet et un artisan pour voir les chances selon le nombre d’augmentations."
  ]
 }
} satisfies Messages
