/** Work that nobody is waiting for goes on only while the GM's hands are off the keys and the mouse. */
import { firstValueFrom, timer } from 'rxjs';

const LULL_MS = 2000;

let busyUntil = performance.now() + LULL_MS;

export function noteInput(): void {
  busyUntil = performance.now() + LULL_MS;
}

export async function lull(): Promise<void> {
  while (performance.now() < busyUntil) await firstValueFrom(timer(busyUntil - performance.now()));
}
