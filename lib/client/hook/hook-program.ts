// The hook as one small CommonJS file, which Node starts much faster than modules. `hook install` names it.
import { hookCommand } from "./hook-command";

void hookCommand(process.argv.slice(3), import.meta.filename);
