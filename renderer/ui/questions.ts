import { openDialog } from './dialogs'
import type { Question } from './types'

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  return openDialog<Answer>(() => import('./QuestionDialog.vue'), question)
}

export async function confirm({
  action,
  danger,
  ...question
}: Omit<Question<string>, 'answers'> & { action: string; danger?: boolean }): Promise<boolean> {
  const answers = [{ value: 'yes', label: action, variant: danger ? 'danger' : 'primary' }] as const
  return (await ask({ ...question, answers })) === 'yes'
}
