import { errorCode } from "@/lib/platform/data-folder";

/** For the processes of a cluster that this run made. Some may have ended since they were listed. */
export function killAll(pids: readonly number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, "SIGKILL");
    } catch (error) {
      if (errorCode(error) !== "ESRCH") throw error;
    }
  }
}
