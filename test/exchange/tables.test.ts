import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'
import { BOOKS, source, textOf, warningsOf, zipOf } from './files'

const csv = async (api, sheet, language = 'en') =>
  textOf(await api.exports.file({ format: 'csv', sheet, language }))
const CLEAN = [
  '\ufeffTitle,Author(s),Published,Theme,Thoroughness,Volumes,Skills,Rare,Library,Notes',
  'Traité du gué,Akodo Rin,1104,Cœur d’armée,3,2,"Battle 3; Lore (History) 2",no,,',
  'Lames,,,,5,1,Kenjutsu 4 (Katana),no,,',
  '',
].join('\r\n')

test('a table reads the same however it was saved', async () => {
  const { api } = await openCampaign()
  const saved = [
    BOOKS,
    `Ma bibliothèque;;;\r\n\r\n${BOOKS.replace('Titre', ' TITRE ').replace(';3;2', ';3,0;2').replaceAll('\n', '\r\n\r\n')}`,
    `sep=;\n${BOOKS}`,
    Buffer.from(BOOKS.replace('œ', '\x9c').replace('’', '\x92'), 'latin1'),
    Buffer.from(`\ufeff${BOOKS.replace(/;(?! )/g, '\t')}`, 'utf16le'),
    BOOKS.normalize('NFD'),
    `\`\`\`csv\n${BOOKS}\`\`\``,
    BOOKS.replace('Lames', '\x1b[32mLames\x1b[0m\0').replace(';3;2', ';３;2.00E+00'),
    CLEAN,
  ]
  for (const content of saved) {
    expect(warningsOf(await api.imports.run(source(content)))).toBe('')
    expect(await csv(api, 'books')).toBe(CLEAN)
    await api.history.undo()
  }
})

test('a bad row is named with its cause, and the rest load', async () => {
  const { api } = await openCampaign()
  const report = await api.imports.run(
    source('Title,IE,Skills\nA,2.5,\n\nB,4,Juggling 2\nC, D,3,x\n'),
  )
  expect(report.books).toEqual([{ title: 'B', thoroughness: 4 }])
  expect(warningsOf(report)).toMatch(/Row 2 .*“2.5”[^]*Row 4: .*Juggling[^]*Row 5 .*more cells/)
})

test('a workbook gives its shared, inline and date cells', async () => {
  const { api } = await openCampaign()
  const inline = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`
  const workbook = zipOf({
    'xl/workbook.xml': '<workbook><sheets><sheet name="Livres" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="/xl/one.xml"/></Relationships>',
    'xl/sharedStrings.xml': '<sst><si><r><t>Thé </t></r><r><t>&amp; riz</t></r></si></sst>',
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/one.xml': `<worksheet><sheetData><row r="2">${inline('B2', 'Titre')}${inline('D2', 'IE')}${inline('E2', 'Date')}</row>
      <row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3"><v>3.0000000000000004</v></c><c r="E3" s="1"><v>45292</v></c></row></sheetData></worksheet>`,
  })
  await api.imports.run(source(workbook))
  expect(await csv(api, 'books')).toContain('Thé & riz,,2024-01-01,,3,1')
})

test('columns that no heading names are mapped by hand', async () => {
  const { api } = await openCampaign()
  const cells = '1 200\tLances\n80\tArcs'
  await expect(api.imports.run(source(cells))).rejects.toThrow(/books, items or units/)
  await api.imports.run(
    source(cells, {
      name: 'Le Mur.tsv',
      table: { kind: 'units', noHeader: true, columns: ['headCount', 'name'] },
    }),
  )
  expect(await api.armies.list({})).toMatchObject([{ name: 'Le Mur', strength: 1280 }])
})

test('prices take decimal commas, and an ambiguous one is not guessed', async () => {
  const { api } = await openCampaign()
  const report = await api.imports.run(source('Objet;Prix;Dégâts\nPique;1,5;2g3\nJade;1.200;\n'))
  expect(warningsOf(report)).toMatch(/Row 3 .*thousands/)
  expect(await csv(api, 'items')).toMatch(
    /Pique,Weapon,,Stored,1,1\skoku 2\sbu 5\szeni,Kenjutsu,2k3/,
  )
})

test.each(['en', 'fr'])('templates and exported tables are read back, in %s', async (language) => {
  const [from, into] = [await openCampaign({ sample: true, language }), await openCampaign()]
  for (const kind of ['books', 'items', 'units']) {
    const report = await into.api.imports.preview(
      await into.api.exports.template({ kind, language }),
    )
    expect([report[kind].length, warningsOf(report)]).toEqual([1, ''])
  }
  for (const sheet of ['books', 'units']) {
    const text = await csv(from.api, sheet, language)
    await into.api.imports.run(source(text))
    expect(await csv(into.api, sheet, language)).toBe(text)
  }
})

test('a cell that looks like a formula stays text, and comes back as it was', async () => {
  const { api } = await openCampaign()
  const titles = ['=SUM(A1)', '@home', '-1+1', "'=quoted"]
  for (const title of titles) await api.library.addBook({ title, thoroughness: 1 })
  const text = await csv(api, 'books')
  expect(
    text
      .split('\r\n')
      .slice(1, -1)
      .map((line) => line.split(',')[0]),
  ).toEqual(titles.map((title) => `'${title}`))
  expect((await api.imports.preview(source(text))).books.map(({ title }) => title)).toEqual(titles)
})

/** Sheets of rows; a cell is text, or the attributes and content of its element. */
function workbookOf(sheets, more = {}) {
  const names = Object.keys(sheets)
  const cell = (one) =>
    Array.isArray(one)
      ? `<c ${one[0]}>${one[1]}</c>`
      : `<c t="inlineStr"><is><t>${one}</t></is></c>`
  const sheet = (name) =>
    `<worksheet><sheetData>${sheets[name].map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>${more[name] ?? ''}</worksheet>`
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => `<Relationship Id="${name}" Target="${name}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0\\ &quot;bu&quot;"/><numFmt numFmtId="165" formatCode="yyyy"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, sheet(name)])),
  })
}

test('every sheet of a workbook comes in as it is shown, and the others are named', async () => {
  const { api } = await openCampaign()
  const workbook = workbookOf(
    {
      Lisezmoi: [['Pour mes joueurs']],
      Livres: [
        ['Titre', 'IE', 'Date'],
        ['Lames', '3', ['s="2"', '<v>45300</v>']],
        [['', '<f>A2</f>'], '2'],
      ],
      Objets: [
        ['Nom', 'Prix'],
        ['Jade', ['s="1"', '<f>1+2</f><v>3</v>']],
      ],
      Ost: [
        ['Armée', 'Unité', 'Effectif'],
        ['Le Mur', 'Lances', '100'],
        ['', 'Arcs', '20'],
        ['', 'Guet', '5'],
      ],
    },
    { Ost: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>' },
  )
  expect(warningsOf(await api.imports.run(source(workbook)))).toMatch(
    /not read: Lisezmoi\.\nLivres: Row 3: A formula has no result/,
  )
  expect(await csv(api, 'books')).toContain('Lames,,2024,')
  expect(await csv(api, 'items')).toMatch(/Jade,.*,3\sbu,/)
  expect((await api.armies.list({})).map(({ name, strength }) => [name, strength]).sort()).toEqual([
    ['Le Mur', 120],
    ['given', 5],
  ])
  expect(await api.imports.preview(source(workbook, { table: { sheet: 2 } }))).toMatchObject({
    books: [],
    items: [{ name: 'Jade' }],
    units: [],
  })
})

test('the export of every table gives back its books, items and units, and nothing else', async () => {
  const [from, into] = [await openCampaign({ sample: true }), await openCampaign()]
  const all = textOf(await from.api.exports.file({ format: 'csv', joined: true }))
  expect(warningsOf(await into.api.imports.run(source(all)))).toMatch(
    /not read: Characters.* Chronicle/,
  )
  for (const sheet of ['books', 'units'])
    expect(await csv(into.api, sheet)).toBe(await csv(from.api, sheet))
})

test('a great many of a thing are one item, and figures are read in any notation', async () => {
  const { api } = await openCampaign()
  await api.imports.run(source('Item,Qty,Price,Kind\nShafts,200,1.2E+01,Ｔｏｏｌ\n'))
  expect(await csv(api, 'items')).toMatch(/\nShafts,Tool,,Stored,1,12\skoku,,,,,× 200\r\n$/)
})
