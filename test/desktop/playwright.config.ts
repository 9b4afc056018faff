import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, { testDir: '.', globalSetup: './binary.ts', workers: 1 });
