import { join } from 'node:path';
import * as electron from 'electron';
import { startDesktop } from './start';

// Not awaited: Electron is not ready until this module has finished loading.
void startDesktop(electron, join(import.meta.dirname, '..'));
