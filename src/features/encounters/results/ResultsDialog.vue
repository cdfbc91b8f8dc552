<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import { api, offerUndo, say, t, useLive } from '@/app'
import { UiButton, UiCheckbox, UiDialog, UiNotice, UiNumber } from '@/ui'
import { useEncounter } from '../current'
import { kindNamed } from '../kinds'
import AwardFields, { type Award } from './AwardFields.vue'

const open = defineModel<boolean>('open', { required: true })
const encounter = useEncounter()
const { id } = encounter.value
const { data: results, error } = useLive(() =>
  open.value && encounter.value.outcome ? api.encounters.results({ id }) : undefined,
)

const edits = ref<Record<number, number>>({})
const awards = ref<Award[]>([])

async function apply(): Promise<void> {
  const amounts = Object.entries(edits.value).map(([line, amount]) => ({
    line: Number(line),
    amount,
  }))
  await api.encounters.apply({ id, amounts, awards: awards.value })
  offerUndo(t('encounters.results.applied'))
}

async function withdraw(): Promise<void> {
  await api.encounters.withdraw({ id })
  offerUndo(t('encounters.results.withdrawn'))
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    size="large"
    :title="t('encounters.results.title')"
    :description="say(encounter.outcome?.summary)"
    :submit="encounter.status === 'applied' ? withdraw : apply"
    :submit-label="
      encounter.status === 'applied'
        ? t('encounters.results.withdraw')
        : t('encounters.results.apply')
    "
    :cancel-label="t('encounters.results.close')"
    :danger="encounter.status === 'applied'"
  >
    <UiNotice v-if="error" tone="error">{{ error }}</UiNotice>
    <template v-if="results">
      <table v-if="results.lines.length > 0" :aria-label="t('encounters.results.title')">
        <thead>
          <tr>
            <th>{{ t('encounters.who') }}</th>
            <th>{{ t('encounters.what') }}</th>
            <th class="num">{{ t('encounters.results.now') }}</th>
            <th>{{ t('encounters.results.change') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ line, kind, who, what, amount, current } in results.lines" :key="line">
            <td>
              <strong>{{ say(who) }}</strong>
            </td>
            <td>{{ say(what) }}</td>
            <td class="num muted">{{ kind === 'death' ? '' : say(current) }}</td>
            <td v-if="current === null" class="muted">{{ t('encounters.results.gone') }}</td>
            <td v-else-if="results.applied">
              {{ kind === 'death' ? '✓' : say({ signed: amount }) }}
            </td>
            <td v-else-if="kind === 'death'">
              <UiCheckbox
                hide-label
                :label="`${say(who)}, ${say(what)}`"
                :model-value="edits[line] !== 0"
                @update:model-value="edits[line] = Number($event)"
              />
            </td>
            <td v-else>
              <UiNumber
                hide-label
                integer
                :label="`${say(who)}, ${say(what)}`"
                :model-value="edits[line] ?? amount"
                @update:model-value="edits[line] = $event ?? 0"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="muted">{{ t('encounters.results.nothing') }}</p>
      <AwardFields
        v-if="!results.applied && kindNamed(encounter.kind)?.game === 'l5r'"
        v-model="awards"
      />
      <div v-if="results.strangers.length > 0" class="stack tight">
        <h3 class="eyebrow">{{ t('encounters.results.strangers') }}</h3>
        <div class="row tight">
          <template v-for="{ who, name, keptAs } in results.strangers" :key="who">
            <UiButton v-if="keptAs" small variant="quiet" :to="`/characters/${keptAs}`"
              >✓ {{ name }}</UiButton
            >
            <UiButton
              v-else
              small
              :icon="UserPlus"
              :label="t('encounters.results.keep', { name })"
              @click="api.encounters.keep({ id, who })"
              >{{ name }}</UiButton
            >
          </template>
        </div>
      </div>
    </template>
  </UiDialog>
</template>
