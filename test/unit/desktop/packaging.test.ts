import { join } from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';

test('electron-builder accepts its configuration, in which no fuse lets the binary run other code', async () => {
  const config = await getConfig(join(import.meta.dirname, '../../..'), null, null);
  await validateConfiguration(config, { isEnabled: false, add() {} } as any);
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
  });
});
