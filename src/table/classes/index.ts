/** What a teacher's table adds: a register, and homework. */
export { beginHomework, checkOpen, setHomework } from './homework.ts';
export { MOST_PUPILS, setRegister } from './register.ts';
