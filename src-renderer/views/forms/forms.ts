import type { ActionKind } from '@shared/rules/action-kind';
import { castSpell } from '@shared/rules/cast/action';
import { recover } from '@shared/rules/magic-points/recovery';
import { adjust } from '@shared/rules/table/adjustments';
import { addNote } from '@shared/rules/table/campaign';
import { addCaster, editCaster } from '@shared/rules/table/casters';
import { rest, setClock, wait } from '@shared/rules/table/clock';
import { adjustEffect, endSpell } from '@shared/rules/table/effects';
import { defineMetamagic } from '@shared/rules/cast/metamagic';
import { defineSpell } from '@shared/rules/cast/spellbook';
import { beginFight, joinFight } from '@shared/rules/combat/actions';
import { setList } from '@shared/rules/lists/actions';
import { giveSource } from '@shared/rules/sources/actions';
import { giveCondition } from '@shared/rules/table/conditions';
import { noteStats } from '@shared/rules/table/noted';
import { remind } from '@shared/rules/table/timers';
import { giveWound } from '@shared/rules/dire-casting';
import { setMinimums } from '@shared/rules/limited-magic/minimums';
import { castRated } from '@shared/rules/magic-rating/casting';
import { defineRatedSpell, studySpells, writeSpellbook } from '@shared/rules/magic-rating/study';
import { attachTable, defineTable, rollTable } from '@shared/rules/roll-tables/actions';
import { forceSurge } from '@shared/rules/wild-magic/by-hand';
import { crossZone, setZone } from '@shared/rules/wild-magic/zones';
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
import RemindForm from './RemindForm.svelte';
import FightForm from './FightForm.svelte';
import ConditionForm from './ConditionForm.svelte';
import StatsForm from './StatsForm.svelte';
import ListForm from './ListForm.svelte';
import SourceForm from './SourceForm.svelte';
import SpellForm from './SpellForm.svelte';
import MetamagicForm from './MetamagicForm.svelte';
import WaitForm from './WaitForm.svelte';
import AttachForm from './AttachForm.svelte';
import CrossForm from './CrossForm.svelte';
import MinimumsForm from './MinimumsForm.svelte';
import RatedCastForm from './rating/RatedCastForm.svelte';
import RatedSpellForm from './rating/RatedSpellForm.svelte';
import SpellbookForm from './rating/SpellbookForm.svelte';
import StudyForm from './rating/StudyForm.svelte';
import RollForm from './RollForm.svelte';
import SurgeForm from './SurgeForm.svelte';
import TableForm from './TableForm.svelte';
import WoundForm from './WoundForm.svelte';
import ZoneForm from './ZoneForm.svelte';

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
  form(remind, RemindForm),
  form(beginFight, FightForm),
  form(joinFight, FightForm),
  form(giveCondition, ConditionForm),
  form(noteStats, StatsForm),
  form(setList, ListForm),
  form(giveSource, SourceForm),
  form(defineSpell, SpellForm),
  form(defineMetamagic, MetamagicForm),
  form(castRated, RatedCastForm),
  form(studySpells, StudyForm),
  form(writeSpellbook, SpellbookForm),
  form(defineRatedSpell, RatedSpellForm),
  form(setZone, ZoneForm),
  form(crossZone, CrossForm),
  form(forceSurge, SurgeForm),
  form(rollTable, RollForm),
  form(attachTable, AttachForm),
  form(defineTable, TableForm),
  form(giveWound, WoundForm),
  form(setMinimums, MinimumsForm),
]);
