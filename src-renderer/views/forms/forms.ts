import type { ActionKind } from '@shared/rules/action-kind';
import { castSpell } from '@shared/rules/cast/action';
import { recover } from '@shared/rules/magic-points/recovery';
import { adjust } from '@shared/rules/table/adjustments';
import { addNote } from '@shared/rules/table/campaign';
import { addCaster, editCaster } from '@shared/rules/table/casters';
import { rest, setClock, wait } from '@shared/rules/table/clock';
import { adjustEffect, endSpell } from '@shared/rules/table/effects';
import type { Component } from 'svelte';
import AddCasterForm from './AddCasterForm.svelte';
import AdjustForm from './AdjustForm.svelte';
import AdjustSpellForm from './AdjustSpellForm.svelte';
import CastForm from './CastForm.svelte';
import ClockForm from './ClockForm.svelte';
import EditCasterForm from './EditCasterForm.svelte';
import EndSpellForm from './EndSpellForm.svelte';
import type { FormProps } from './frame';
import NoteForm from './NoteForm.svelte';
import RecoverForm from './RecoverForm.svelte';
import RestForm from './RestForm.svelte';
import WaitForm from './WaitForm.svelte';

type AnyForm = Component<FormProps<ActionKind<object>>>;

const form = <Data>(kind: ActionKind<Data>, component: Component<FormProps<ActionKind<Data>>>) =>
  [kind.type, component as unknown as AnyForm] as const;

/** The form for each action that needs more than a few plain fields. */
export const FORMS = new Map([
  form(castSpell, CastForm),
  form(endSpell, EndSpellForm),
  form(adjustEffect, AdjustSpellForm),
  form(addCaster, AddCasterForm),
  form(editCaster, EditCasterForm),
  form(adjust, AdjustForm),
  form(recover, RecoverForm),
  form(rest, RestForm),
  form(wait, WaitForm),
  form(setClock, ClockForm),
  form(addNote, NoteForm),
]);
