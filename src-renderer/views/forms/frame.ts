import type { Campaign } from '@shared/campaign/state';
import type { Intent } from '@shared/log/entry';
import type { DataOf } from '@shared/rules/action-kind';

/** Where a form's intent goes: to the table, or into a correction. */
export interface Frame {
  /** The state that the action is played from. */
  campaign: Campaign;
  /** Replaces the form's own verb on its button. */
  verb?: string;
  onsubmit(intent: Intent, anyway: boolean): void;
  oncancel(): void;
}

export interface FormProps<Kind> {
  frame: Frame;
  /** Read once, when the form opens. */
  initial: Partial<DataOf<Kind>>;
}

/** A form's props as they were when it opened. Its fields start from them and are the GM's from then on. */
export const opening = <Value>(read: () => Value): Value => read();
