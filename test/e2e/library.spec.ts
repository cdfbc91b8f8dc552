import { expect, test } from './support/app'
import { choose } from './support/choose'

test('a book is written within its author’s limit, then lent and returned', async ({ app }) => {
  await app.start({ sample: true })
  await app.goto('/library')
  const { page } = app
  await app.checkScreen()

  await page.getByRole('button', { name: 'New book' }).click()
  const dialog = page.getByRole('dialog', { name: 'New book' })
  await dialog.getByLabel('Title').fill('Memoirs')
  await choose(dialog, 'Add an author', 'Doji Harunobu')
  await choose(dialog, 'Add a skill taught', 'Battle')
  await expect(dialog.getByText('Authors’ limit: 2')).toBeVisible()
  await app.checkScreen()
  await dialog.getByRole('button', { name: 'Add', exact: true }).click()

  const panel = page.getByRole('region', { name: 'Memoirs' })
  await panel.getByRole('button', { name: 'Lend' }).click()
  const loan = page.getByRole('dialog', { name: 'Loan' })
  await choose(loan, 'Borrower', 'Hida Tetsuro')
  await loan.getByRole('button', { name: 'Lend' }).click()
  await expect(panel.getByText('Lent to Hida Tetsuro until 12 Rat 1124')).toBeVisible()
  await panel.getByRole('button', { name: 'Return' }).click()
  await expect(panel.getByRole('button', { name: 'Lend' })).toBeVisible()
})

test('the finder plans the quickest readings', async ({ app }) => {
  await app.start({ sample: true })
  await app.goto('/library')
  const { page } = app
  await page.getByRole('button', { name: 'Which book teaches…' }).click()
  const dialog = page.getByRole('dialog')
  await choose(dialog, 'Reader', 'Kakita Renjiro')
  await choose(dialog, 'Skill', 'Medicine')
  await expect(dialog.getByText('25 days')).toBeVisible()
  await app.checkScreen()
  await dialog.getByRole('button', { name: 'Plan these readings' }).click()
  await expect(page.getByRole('button', { name: /Kakita Renjiro.*Bitter Herbs/ })).toBeVisible()
})

test('time moves with the GM’s changes, and one undo takes it back', async ({ app }) => {
  await app.start({ sample: true })
  const { page } = app
  await page.getByRole('button', { name: 'Advance time' }).click()
  const dialog = page.getByRole('dialog', { name: 'Calendar' })

  await dialog.getByRole('tab', { name: 'Stipends' }).click()
  await dialog.getByRole('textbox', { name: 'Stipend' }).fill('Tolls')
  await dialog.getByRole('textbox', { name: 'Amount' }).fill('2 bu')
  await dialog.getByRole('button', { name: 'Add' }).click()
  await expect(dialog.getByRole('row', { name: /Tolls.*2\sbu/ })).toBeVisible()
  await app.checkScreen()

  await dialog.getByRole('tab', { name: 'Advance time' }).click()
  await dialog.getByRole('button', { name: 'A month' }).click()
  await expect(dialog.getByText('The envoy expects an answer')).toBeVisible()
  await dialog.getByLabel('Hours studied by Kakita Renjiro').fill('10')
  await app.checkScreen()
  await dialog.getByRole('button', { name: 'Advance 28 days' }).click()
  await expect(page.getByRole('button', { name: 'Calendar: 12 Rat 1124' })).toBeVisible()
  const plans = await app.api.study.plans({})
  expect(plans.find(({ name }) => name === 'Kakita Renjiro').queue[0].hoursInto).toBe(82.5)

  await page.getByRole('button', { name: 'Undo: 28 days forward' }).click()
  await expect(page.getByRole('button', { name: 'Calendar: 12 Boar 1124' })).toBeVisible()
})
