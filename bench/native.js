// The six kernels in the native nova, beside Lua.
import { NOVA, timeProcess } from "./support/processes.js";
import { kernelFile, race } from "./support/race.js";

const inLua =
  (...command) =>
  (kernel) =>
    timeProcess(...command, kernelFile("lua", kernel));
const inNova = (form) => (kernel) => timeProcess(NOVA, "run", kernelFile(form, kernel));

await race({
  "Lua 5.4": inLua("lua5.4"),
  "Nova, numbered": inNova("numbered"),
  "Nova, structured": inNova("structured"),
  "LuaJIT, interpreting": inLua("luajit", "-joff"),
  "LuaJIT, compiling": inLua("luajit"),
});
