<script setup lang="ts">
import { computed, ref, watch, type VNode } from 'vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'

defineProps<{ label: string; hint?: string; error?: string }>()
const name = defineModel<string>({ required: true })

// People type "Demo Hero". The box keeps their spaces, so that the caret stays where it is.
const typed = ref(name.value)
watch(typed, (text) => (name.value = text.trim().replace(/\s+/g, '_')))

const purpose = computed(() =>
  /\S\s+\S/.test(typed.value)
    ? `Its folder is named ${name.value}, and the game loads it by that.`
    : 'The name of its folder, and what the game loads it by.',
)

function takeFocus({ el }: VNode): void {
  el?.focus()
  el?.select()
}
</script>

<template>
  <UiField :label :hint="hint ?? purpose" :error>
    <UiInput v-model="typed" @vue:mounted="takeFocus" />
  </UiField>
</template>
