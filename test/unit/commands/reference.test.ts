import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { COMMAND_GROUPS } from '@shared/commands/command';
import { COMMANDS } from '@shared/commands/parse';

const PAGE = fileURLToPath(new URL('../../../docs/commands.md', import.meta.url));
const HEADING = '## Every command\n';

// `npx vitest run reference -u` writes the list again.
test('the command reference lists the parser’s commands', async () => {
  const [introduction] = readFileSync(PAGE, 'utf8').split(HEADING);
  const groups = COMMAND_GROUPS.map((group) => {
    const rows = COMMANDS.filter((command) => command.group === group).map(
      ({ examples, about }) => `| ${examples.map((line) => `\`${line}\``).join('<br>')} | ${about} |`,
    );
    return `\n### ${group}\n\n| Examples | What it does |\n|---|---|\n${rows.join('\n')}\n`;
  });
  await expect(introduction + HEADING + groups.join('')).toMatchFileSnapshot(PAGE);
});
