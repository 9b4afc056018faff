import { build } from './builder.js';

build();
