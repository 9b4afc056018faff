import { mount } from 'svelte';
import './ui/styles.css';
import App from './views/App.svelte';

mount(App, { target: document.body });
