const bought = (type, cost, more = {}) => ({ type, cost, rule: null, timestamp: 1, ...more })
const PURCHASES = [
  bought('attrib', 12, { attrib: 1 }),
  bought('void', 18),
  bought('skill', 2, { skill: 'etiquette' }),
  bought('skill', 3, { skill: 'etiquette', rule: 'ma_insight_plus_3' }),
  bought('emph', 2, { skill: 'kenjutsu', text: 'Katana' }),
  bought('perk', 3, { perk: 'fame', rank: 1, tag: 'merit' }),
  bought('perk', -12, { perk: 'weakness_agility', rule: 'weak_agility', rank: 1, tag: null }),
]
const BELONGINGS = {
  ...{
    name: 'Tetsuō',
    family: 'crab_hida',
    clan: 'crab',
    exp_limit: 50,
    wounds: 4,
    honor: -0.3,
    glory: 0.2,
  },
  armor: { name: 'Light Armor', tn: 5, rd: 3 },
  weapons: [
    { name: 'Yumi', skill_id: 'kyujutsu', dr: 'N/A', strength: 3, qty: 'N/A', tags: ['ranged'] },
  ],
  modifiers: [{ type: 'artn', dtl: 'any', value: [0, 0, 2], reason: 'Charm', active: true }],
  extra_notes:
    '<html><head><style>p { x: y }</style></head><body><p>Owes &amp; forgets</p><p>Sake</p></body></html>',
}

/** Earth 3, Void 3, the rest 2; 5 skill ranks; 3 for Etiquette: 128. */
export const SAVE = {
  ...BELONGINGS,
  starting_traits: [2, 2, 2, 2, 2, 2, 2, 2],
  properties: { money: [-1, 2, 0], equip: ['Rope'] },
  advans: [
    bought('rank', 0, {
      rank: 1,
      school: 'crab_hida_bushi_school',
      skills: ['kenjutsu', 'defense', 'etiquette'],
      money: [3, 0, 0],
      outfit: ['Light Armor'],
    }),
    ...PURCHASES,
  ],
}

export const OLD_SAVE = {
  ...BELONGINGS,
  step_0: { attribs: [2, 2, 2, 2, 2, 2, 2, 2], void: 2, glory: 1, status: 1 },
  step_1: { attribs: [0, 0, 0, 0, 1, 0, 0, 0], void: 0 },
  step_2: { attribs: [1, 0, 0, 0, 0, 0, 0, 0], void: 0, honor: 3.5 },
  schools: [
    {
      school_id: 'crab_hida_bushi_school',
      school_rank: 1,
      skills: { kenjutsu: 1, defense: 1, etiquette: 1 },
    },
  ],
  insight_calculation: 'standard',
  properties: { money: [2, 2, 0] },
  advans: PURCHASES,
}

const bonus = (trait) => [
  { transfer: true, changes: [{ key: `system.traits.${trait}`, mode: 2, value: '1' }] },
]
const TWOS = { sta: 2, wil: 2, str: 2, per: 2, ref: 2, awa: 2, agi: 2, int: 2 }

export const ACTOR = {
  name: 'Kakita Émi',
  type: 'pc',
  system: {
    traits: { ...TWOS, ref: '3', awa: 3 },
    rings: { air: 9, void: { rank: 2, value: 1 } },
    honor: { rank: 6, points: 4 },
    shadow_taint: { rank: 0, points: 3 },
  },
  items: [
    { type: 'family', name: 'Kakita', effects: bonus('agi') },
    { type: 'school', name: 'Kakita Bushi', effects: bonus('ref') },
    {
      type: 'skill',
      name: 'Iaijutsu',
      system: { rank: '3', freeRanks: 1, emphasis: 'Focus; Assessment', freeEmphasis: 1 },
    },
    { type: 'skill', name: 'Lore: Herons', system: { rank: 1, trait: 'int' } },
    { type: 'disadvantage', name: 'Debt', system: { cost: 14 } },
    { type: 'armor', name: 'Light Armor', system: { bonus: 5, reduction: 3, equiped: true } },
  ],
  flags: { l5r4: { xpManual: [{ delta: 5 }] } },
}

export const CARNET = {
  ...{
    schemaVersion: 2,
    name: 'Doji Maël',
    clan: 'Grue',
    family: 'Doji',
    school: 'École de courtisan Doji',
  },
  traits: {
    stamina: 2,
    willpower: 2,
    strength: 2,
    perception: 2,
    agility: 2,
    intelligence: 2,
    reflexes: 3,
    awareness: 4,
  },
  ...{ voidRing: 2, honor: 6.5, insightBonus: 4, xp: { total: 50, spent: 47 } },
  skills: [
    { name: 'COURTOISIE', rank: 3 },
    { name: 'Représentation : Conte', rank: 2 },
    { name: 'Bataille', rank: 1 },
  ],
  weapons: [{ name: 'Bâton de marche', skill: 'Bâtons', dr: '1g2' }],
}

export const PACK = {
  manifest: '{"id": "marsh", "display_name": "The Marsh", "version": "1.0"}',
  'a/all.xml': `\ufeff<?xml version="1.0"?><L5RCM>
    <SkillDef id="lore_herons" name="Lore (Herons)" trait="intelligence" type="high"/>
    <Family id="heron_sagi" name="Sagi" clanid="heron"><Trait>void</Trait></Family>
    <School id="heron_school" name="Sagi Wader School" clanid="heron"><Trait>void</Trait><Honor>5.5</Honor>
      <Tags><Tag>shugenja</Tag></Tags><Skills><Skill id="lore_herons" rank="2"/></Skills>
      <Techs><Tech id="one_leg" name="On One Leg" rank="1"/></Techs></School>
    <ModifierDef target="one_leg" kind="tech"><Mod affects="armor_tn" value="rings.void"/></ModifierDef>
    <SpellDef id="mist" name="Old Mist" element="air" mastery="1"/> stray
    <SpellDef id="mist" name="Mist &amp; Reed" element="water" mastery="2"/>
    <Merit id="tall" name="Tall"><Rank id="1" value="2"/></Merit>
    <Weapon name="Eel Fork" skill="spears" dr="1k3" cost="5b"/>
  </L5RCM>`,
}

export const BOOKS = `Titre;Auteur(s);Date de parution;Thème;IE;Volumes;Compétences
Traité du gué;Akodo Rin;1104;Cœur d’armée;3;2;"Art de la Guerre 3; Connaissance : Histoire 2"
Lames;;;;5;1;Kenjutsu 4 (Katana)
`
