import { mount } from 'svelte';
import { PLAYERS_HASH } from './projections/players-channel';
import './ui/styles.css';
import { followTheme } from './ui/theme';

followTheme();

// The players' window loads none of the code that could open the database.
const { default: Root } = await (location.hash === PLAYERS_HASH
  ? import('./views/players/PlayersScreen.svelte')
  : import('./views/App.svelte'));

mount(Root, { target: document.body });
