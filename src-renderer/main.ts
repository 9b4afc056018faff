import '@shared/schema';
