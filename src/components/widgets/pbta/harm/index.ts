export { HarmResolver } from './HarmResolver.tsx';
