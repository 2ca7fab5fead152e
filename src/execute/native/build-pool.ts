import type { Language } from "../languages/language.ts";
import type { Session, Workspace } from "../process/session.ts";
import { withCompilerServer } from "./compiler-server.ts";

/** A folder to build in, and a session that may write to it. */
export interface BuildSlot {
  folder: string;
  session: Session;
}

/** What a build asks of its sandbox. Builds that ask the same can take turns in one. */
export interface BuildNeeds {
  language?: Pick<Language, "id" | "compilerServer" | "fromSpec">;
  /** The toolchain's paths, apart from those that every sandbox shows. */
  mounts: string[];
  diskMegabytes: number;
}

export interface BuildPool {
  use<Result>(needs: BuildNeeds, work: (slot: BuildSlot) => Promise<Result>): Promise<Result>;
  close(): void;
}

/**
 * Starting a sandbox costs a third as much as compiling a small C program, so builds reuse
 * sandboxes, one build at a time. A custom language always gets a new one, because its build
 * command may run a student's code. Only the supervisor can keep a compiler waiting between builds.
 */
export function openBuildPool(newWorkspace: () => Workspace, isSupervised: boolean): BuildPool {
  const idle: (BuildSlot & { purpose: string; discard(): void })[] = [];

  function open(purpose: string, { language, mounts, diskMegabytes }: BuildNeeds) {
    const compilerServer = language?.compilerServer;
    const workspace = newWorkspace();
    const session = workspace.open({ building: true, toolchain: mounts, diskMegabytes });
    const discard = () => {
      session.close();
      workspace.remove();
    };
    return {
      purpose,
      folder: workspace.programFolder,
      session:
        isSupervised && compilerServer ? withCompilerServer(session, compilerServer) : session,
      discard,
    };
  }

  return {
    async use(needs, work) {
      const { language, mounts, diskMegabytes } = needs;
      const server = language?.compilerServer && language.id;
      const purpose = JSON.stringify([mounts, diskMegabytes, server]);
      const index = language?.fromSpec ? -1 : idle.findIndex((slot) => slot.purpose === purpose);
      const slot = (index >= 0 && idle.splice(index, 1)[0]) || open(purpose, needs);
      let isReusable = false;
      try {
        const result = await work(slot);
        isReusable = !language?.fromSpec;
        return result;
      } finally {
        if (isReusable) idle.push(slot);
        else slot.discard();
      }
    },
    close() {
      for (const slot of idle.splice(0)) slot.discard();
    },
  };
}
