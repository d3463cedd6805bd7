export { mountResults } from './Results.tsx';
