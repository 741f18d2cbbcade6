/** How to start Tidemark. The installer replaces this file with one that holds absolute paths. */
export const COMMAND: string[] = ["tidemark"];
